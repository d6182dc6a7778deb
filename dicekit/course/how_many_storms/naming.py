"""Why a count of paths is a permutation divided by a factorial: name the storms, then forget."""

from dataclasses import dataclass, field
from itertools import permutations
from math import comb, factorial, perm

from dicekit.course.how_many_storms.paths import SUMS
from dicekit.course.how_many_storms.questions import paths_question
from dicekit.course.how_many_storms.storms import EXPECTED, TURNS, counting_down
from dicekit.course.shared.steps import Steps
from dicekit.teaching import Mistake, Number

SLOTS, STORMS = SUMS[-1]  # so that the formula can be checked against the triangle
NAMES = ("Astrid", "Bjorn", "Carl")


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


def _named() -> Number:
    ways = perm(SLOTS, STORMS)
    return Number(
        f"That was one way to place {STORMS} named storms in {SLOTS} turns. "
        "How many ways are there in all?",
        ways,
        mistakes=[
            Mistake(
                "added-the-choices",
                sum(range(SLOTS, SLOTS - STORMS, -1)),
                "Each choice can go with every choice after it. Multiply, do not add.",
            ),
            Mistake(
                "reused-a-turn",
                SLOTS**STORMS,
                "Two storms cannot share a turn. Each has one choice fewer than the last.",
            ),
            Mistake(
                "used-combinations",
                comb(SLOTS, STORMS),
                "That counts the paths. With names, it also matters which storm is where.",
            ),
        ],
        hints=["Multiply the numbers of choices that the storms had."],
        solution=f"There are {counting_down(SLOTS, STORMS)} = {ways} permutations.",
    )


def _swapped() -> Number:
    ways = factorial(STORMS)
    return Number(
        f"Keep your {STORMS} stormy turns. In how many ways can the names go on them, "
        "counting your own way?",
        ways,
        mistakes=[
            Mistake(
                "placed-only-one-name",
                STORMS,
                f"{NAMES[0]} alone has {STORMS} choices. Then the other two can swap.",
            ),
            Mistake("reused-a-turn", STORMS**STORMS, "Two storms cannot share a turn."),
        ],
        hints=[f"{NAMES[0]} has {STORMS} choices. How many are left for {NAMES[1]}?"],
        solution=f"There are {counting_down(STORMS, STORMS)} = {ways} ways. "
        f"That is written {STORMS}! and read as “{STORMS} factorial”.",
    )


def _nameless() -> Number:
    named, swaps, paths = perm(SLOTS, STORMS), factorial(STORMS), comb(SLOTS, STORMS)
    return Number(
        f"Rub out the names, and those {swaps} ways are all one path. "
        f"How many paths do the {named} permutations make?",
        paths,
        mistakes=[
            Mistake(
                "divided-by-the-storms",
                named // STORMS,
                f"Each path was counted {swaps} times, not {STORMS} times.",
            ),
            Mistake(
                "took-away-the-swaps",
                named - swaps,
                f"Every path was counted {swaps} times, not only yours. Divide.",
            ),
        ],
        hints=[f"The {named} permutations fall into groups of {swaps}."],
        solution=f"There are {named} ÷ {swaps} = {paths} combinations, as in the triangle. "
        f"That is written C({SLOTS}, {STORMS}).",
    )
