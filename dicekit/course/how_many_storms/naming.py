"""Why a count of paths is a permutation divided by a factorial: name the storms, then forget."""

from dataclasses import dataclass, field
from itertools import permutations
from math import comb, factorial, perm

from dicekit.course.how_many_storms.paths import SUMS
from dicekit.course.how_many_storms.questions import paths_question
from dicekit.course.how_many_storms.storms import EXPECTED, TURNS, counting_down
from dicekit.course.how_many_storms.words import n_times, n_turns
from dicekit.course.shared.steps import Steps
from dicekit.language import sentences, tr, trn
from dicekit.teaching import Mistake, Number

SLOTS, STORMS = SUMS[-1]  # so that the formula can be checked against the triangle
NAMES = (tr("Astrid"), tr("Bjorn"), tr("Carl"))
INITIALS = (tr("A", context="Astrid"), tr("B", context="Bjorn"), tr("C", context="Carl"))


@dataclass
class Naming(Steps):
    """`placed` has the turn of each named storm, counted from 0."""

    placed: list[int] = field(default_factory=list)

    @property
    def is_placed(self) -> bool:
        return len(self.placed) >= STORMS

    def place(self, turn: int) -> None:
        if not self.is_placed and turn not in self.placed:
            self.placed.append(turn)

    def swaps(self) -> list[tuple[int, ...]]:
        """Every way to name the learner's stormy turns, starting with their own."""
        return [*permutations(self.placed)]

    def questions(self) -> list[Number]:
        if not self.is_placed:
            return []
        return [_named(), _swapped(), _nameless(), paths_question(EXPECTED, TURNS)]


def _choices(count: int) -> str:
    return trn("{n} choice", "{n} choices", count)


def _named() -> Number:
    ways = perm(SLOTS, STORMS)
    return Number(
        trn(
            "That was one way to place {n} named storm in {turns}. How many ways are there in all?",
            "That was one way to place {n} named storms in {turns}. How many ways are there in "
            "all?",
            STORMS,
            turns=n_turns(SLOTS),
        ),
        ways,
        mistakes=[
            Mistake(
                "added-the-choices",
                sum(range(SLOTS, SLOTS - STORMS, -1)),
                tr("Each choice can go with every choice after it. Multiply, do not add."),
            ),
            Mistake(
                "reused-a-turn",
                SLOTS**STORMS,
                tr("Two storms cannot share a turn. Each has one choice fewer than the last."),
            ),
            Mistake(
                "used-combinations",
                comb(SLOTS, STORMS),
                tr("That counts the paths. With names, it also matters which storm is where."),
            ),
        ],
        hints=[tr("Multiply the numbers of choices that the storms had.")],
        solution=trn(
            "There is {product} = {n} permutation.",
            "There are {product} = {n} permutations.",
            ways,
            product=counting_down(SLOTS, STORMS),
        ),
    )


def _swapped() -> Number:
    ways = factorial(STORMS)
    return Number(
        trn(
            "Keep your stormy turn. In how many ways can the name go on it, counting your own way?",
            "Keep your {n} stormy turns. In how many ways can the names go on them, counting your "
            "own way?",
            STORMS,
        ),
        ways,
        mistakes=[
            Mistake(
                "placed-only-one-name",
                STORMS,
                tr(
                    "{name} alone has {choices}. Then the other two can swap.",
                    name=NAMES[0],
                    choices=_choices(STORMS),
                ),
            ),
            Mistake("reused-a-turn", STORMS**STORMS, tr("Two storms cannot share a turn.")),
        ],
        hints=[
            tr(
                "{first} has {choices}. How many are left for {second}?",
                first=NAMES[0],
                choices=_choices(STORMS),
                second=NAMES[1],
            )
        ],
        solution=sentences(
            trn(
                "There is {product} = {n} way.",
                "There are {product} = {n} ways.",
                ways,
                product=counting_down(STORMS, STORMS),
            ),
            tr("That is written {number}! and read as “{number} factorial”.", number=STORMS),
        ),
    )


def _nameless() -> Number:
    named, swaps, paths = perm(SLOTS, STORMS), factorial(STORMS), comb(SLOTS, STORMS)
    return Number(
        sentences(
            trn(
                "Rub out the names, and that way is one path.",
                "Rub out the names, and those {n} ways are all one path.",
                swaps,
            ),
            trn(
                "How many paths does the {n} permutation make?",
                "How many paths do the {n} permutations make?",
                named,
            ),
        ),
        paths,
        mistakes=[
            Mistake(
                "divided-by-the-storms",
                named // STORMS,
                tr(
                    "Each path was counted {right}, not {wrong}.",
                    right=n_times(swaps),
                    wrong=n_times(STORMS),
                ),
            ),
            Mistake(
                "took-away-the-swaps",
                named - swaps,
                tr("Every path was counted {times}, not only yours. Divide.", times=n_times(swaps)),
            ),
        ],
        hints=[
            trn(
                "The {n} permutation falls into groups of {size}.",
                "The {n} permutations fall into groups of {size}.",
                named,
                size=swaps,
            )
        ],
        solution=sentences(
            trn(
                "There is {named} ÷ {swaps} = {n} combination, as in the triangle.",
                "There are {named} ÷ {swaps} = {n} combinations, as in the triangle.",
                paths,
                named=named,
                swaps=swaps,
            ),
            tr("That is written C({turns}, {storms}).", turns=SLOTS, storms=STORMS),
        ),
    )
