"""Sorting the rolls of two dice into a Venn diagram, and reading chances from it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import zip_longest
from random import Random

from dicekit.course.dice_from_a_bag.events import (
    A_ONLY,
    B_ONLY,
    BOTH,
    NEITHER,
    REGIONS,
    ROLLS,
    SIX,
    TEN_UP,
    Roll,
    Split,
    given_question,
    region_boxes,
    region_of,
)
from dicekit.course.dice_from_a_bag.filling import Box, Filling
from dicekit.course.shared.making import distinct
from dicekit.language import figures, sentences, tr
from dicekit.teaching import Mistake, Number
from dicekit.teaching.questions import Marked

A, B = SIX, TEN_UP
SPLIT = Split.of_rolls(A, B)
BY_HAND = 8
# For each question in turn, the regions that it counts and the regions that it is out of.
SHADINGS: tuple[tuple[list[str], list[str]], ...] = (
    ([BOTH], [*REGIONS]),
    ([A_ONLY, BOTH, B_ONLY], [*REGIONS]),
    ([B_ONLY, NEITHER], [*REGIONS]),
    ([BOTH], [BOTH, B_ONLY]),
    ([BOTH], [A_ONLY, BOTH]),
)


def rolls_in(region: str, rolls: Sequence[Roll] = ROLLS) -> list[Roll]:
    return [roll for roll in rolls if region_of(roll, A, B) == region]


def _deck(seed: int) -> tuple[Roll, ...]:
    """Most rolls are in neither circle, so the first ones are dealt from each region in turn."""
    luck = Random(seed)
    piles = [rolls_in(region, luck.sample(ROLLS, len(ROLLS))) for region in REGIONS]
    dealt = [roll for turn in zip_longest(*piles) for roll in turn if roll]
    first, rest = dealt[:BY_HAND], dealt[BY_HAND:]
    return (*luck.sample(first, len(first)), *luck.sample(rest, len(rest)))


def _named(roll: Roll) -> str:
    return figures("{}-{}".format(*roll))


def _faults(roll: Roll, region: str) -> list[str]:
    (in_a, in_b), name, total = REGIONS[region], _named(roll), sum(roll)
    faults = []
    if A.has(roll) and not in_a:
        faults.append(tr("{roll} has a six, so it goes inside circle A.", roll=name))
    if in_a and not A.has(roll):
        faults.append(tr("{roll} has no six, so it stays outside circle A.", roll=name))
    if B.has(roll) and not in_b:
        faults.append(
            tr("{roll} makes {total}, so it goes inside circle B.", roll=name, total=total)
        )
    if in_b and not B.has(roll):
        faults.append(
            tr("{roll} makes only {total}, so it stays outside circle B.", roll=name, total=total)
        )
    return faults


def _chance(text: str, ways: int, hint: str, solution: str, replies: dict[int, str]) -> Number:
    """`replies` has the reply to each wrong number of rolls."""
    total = SPLIT.total
    slips = [Mistake("miscounted", Fraction(n, total), reply) for n, reply in replies.items()]
    slips.append(Mistake("gave-the-count", ways, tr("That is how many. Out of how many rolls?")))
    answer = Fraction(ways, total)
    return Number(text, answer, mistakes=distinct(answer, slips), hints=[hint], solution=solution)


def _and_or_not() -> list[Number]:
    a, b, both, either, total = SPLIT.a, SPLIT.b, SPLIT.both, SPLIT.either, SPLIT.total
    return [
        _chance(
            tr("A ∩ B means “A and B”. What is P(A ∩ B)?"),
            both,
            tr("Count the rolls in the overlap, out of all the rolls."),
            tr(
                "The overlap has {both} of the {total} rolls, so P(A ∩ B) = {both}/{total}.",
                both=both,
                total=total,
            ),
            {
                either: tr("That is for either circle. “And” needs both circles at once."),
                a + b: tr("Do not add the circles. “And” needs both circles at once."),
            },
        ),
        _chance(
            tr("A \N{UNION} B means “A or B, or both”. What is P(A \N{UNION} B)?"),
            either,
            tr("Count each roll that is inside a circle, once."),
            tr(
                "P(A) + P(B) − P(A ∩ B) = {a}/{total} + {b}/{total} − {both}/{total} = "
                "{either}/{total}. Taking off the overlap stops it from counting twice.",
                a=a,
                total=total,
                b=b,
                both=both,
                either=either,
            ),
            {
                a + b: tr("Adding the two circles counts the overlap twice."),
                either - both: tr("“Or” takes in the rolls that are in both circles, too."),
                both: tr("That is only the overlap. A roll in just one circle counts too."),
            },
        ),
        _chance(
            tr("A\N{PRIME} means “not A”. What is P(A\N{PRIME})?"),
            total - a,
            tr("Count every roll outside circle A."),
            tr(
                "Each roll is in A or not, so P(A\N{PRIME}) = 1 − {a}/{total} = {not_a}/{total}.",
                a=a,
                total=total,
                not_a=total - a,
            ),
            {
                SPLIT.neither: tr("“B only” is outside circle A as well."),
                a: tr("That is P(A). Take it away from 1."),
                total - SPLIT.a_only: tr("The overlap is part of A, so leave that out too."),
            },
        ),
    ]


@cache
def _questions() -> list[Number]:
    a, b, both, total = SPLIT.a, SPLIT.b, SPLIT.both, SPLIT.total
    return [
        *_and_or_not(),
        given_question(
            tr(
                "You are told that the roll is in B. What is the chance that it has a six? "
                "This is P(A | B), said “A given B”."
            ),
            *(both, b, a, total),
            tr(
                "Only B’s {b} rolls are left, and {both} have a six. So P(A | B) = {both}/{b}.",
                b=b,
                both=both,
            ),
        ),
        given_question(
            tr("Now you are told only that the roll has a six. What is P(B | A)?"),
            *(both, a, b, total),
            tr(
                "Only A’s {a} rolls are left, and {both} are in B. So P(B | A) = {both}/{a}.",
                a=a,
                both=both,
            ),
        ),
    ]


@dataclass
class Sorting(Filling):
    """`placed` is how many rolls of the deck are in the diagram."""

    placed: int = 0

    @property
    def is_ready(self) -> bool:
        return self.placed >= len(ROLLS)

    @property
    def roll(self) -> Roll:
        return _deck(self.seed)[self.placed]

    @property
    def sorted_rolls(self) -> Sequence[Roll]:
        return _deck(self.seed)[: self.placed]

    @property
    def can_hurry(self) -> bool:
        return self.placed >= BY_HAND and not self.is_ready

    @property
    def shading(self) -> tuple[list[str], list[str]]:
        """The regions to light, and those left in view. They are a hint, for after a miss."""
        return SHADINGS[self.step] if self.is_stuck else ([], [*REGIONS])

    def place(self, region: str) -> None:
        if self.is_ready or region not in REGIONS:
            return
        self.checks += 1
        if faults := _faults(self.roll, region):
            self.say(sentences(*faults), "no")
        else:
            self.say(tr("{roll} belongs there.", roll=_named(self.roll)), "yes")
            self.placed += 1

    def hurry(self) -> None:
        if self.can_hurry:
            self.placed = len(ROLLS)
            self.say()

    def boxes(self) -> Mapping[str, Box]:
        return region_boxes(SPLIT)

    def questions(self) -> Sequence[Marked]:
        return _questions()
