"""Two events, A and B, and the four regions into which they split all the outcomes."""

from collections import Counter
from collections.abc import Callable
from dataclasses import astuple, dataclass
from fractions import Fraction
from itertools import product

from dicekit.boston.turns import D6
from dicekit.course.dice_from_a_bag.filling import Box
from dicekit.course.shared.making import distinct
from dicekit.language import tr
from dicekit.teaching import Mistake, Number

Roll = tuple[int, int]  # the white die, and then the blue
ROLLS: tuple[Roll, ...] = tuple(product(D6.faces, D6.faces))
A_ONLY, BOTH, B_ONLY, NEITHER = "a-only", "both", "b-only", "neither"
# Whether each region is in A, and whether it is in B.
REGIONS = {
    A_ONLY: (True, False),
    BOTH: (True, True),
    B_ONLY: (False, True),
    NEITHER: (False, False),
}
NAMES = {A_ONLY: tr("A only"), BOTH: tr("Both"), B_ONLY: tr("B only"), NEITHER: tr("Neither")}


@dataclass(frozen=True)
class Event:
    name: str
    has: Callable[[Roll], bool]


SIX = Event(tr("at least one six"), lambda roll: 6 in roll)
TEN_UP = Event(tr("total 10 or more"), lambda roll: sum(roll) >= 10)
SEVEN = Event(tr("total 7"), lambda roll: sum(roll) == 7)
DOUBLE = Event(tr("a double"), lambda roll: roll[0] == roll[1])
HIGH_WHITE = Event(tr("white 5 or 6"), lambda roll: roll[0] >= 5)


def region_of(roll: Roll, a: Event, b: Event) -> str:
    return next(id_ for id_, sides in REGIONS.items() if sides == (a.has(roll), b.has(roll)))


@dataclass(frozen=True)
class Split:
    """How many outcomes are in each region."""

    a_only: int
    both: int
    b_only: int
    neither: int

    @classmethod
    def of_rolls(cls, a: Event, b: Event) -> "Split":
        counts = Counter(region_of(roll, a, b) for roll in ROLLS)
        return cls(*(counts[region] for region in REGIONS))

    @property
    def a(self) -> int:
        return self.a_only + self.both

    @property
    def b(self) -> int:
        return self.b_only + self.both

    @property
    def either(self) -> int:
        return self.a + self.b_only

    @property
    def total(self) -> int:
        return self.either + self.neither

    @property
    def is_independent(self) -> bool:
        return self.both * self.total == self.a * self.b


def region_boxes(split: Split) -> dict[str, Box]:
    """A box for the count in each region, as a Venn diagram and a two-way table both have."""
    a_only, both, b_only, neither = astuple(split)
    a, b, total = split.a, split.b, split.total
    working = {
        BOTH: (
            both,
            tr("Find how many are in A and also in B."),
            tr("The number in both A and B is {both}.", both=both),
            {
                a: tr("That is all of A. Count only the ones that are in B as well."),
                b: tr("That is all of B. Count only the ones that are in A as well."),
                split.either: tr("That is for A or B. This box needs both at once."),
            },
        ),
        A_ONLY: (
            a_only,
            tr("Start with all of A, and leave out any that are in B too."),
            tr(
                "Take the overlap from all of A: {a} − {both} = {a_only}.",
                a=a,
                both=both,
                a_only=a_only,
            ),
            {
                a: tr("That is all of A. Leave out the ones that are in B too."),
                b_only: tr("That is the number in B only. This box is for A without B."),
            },
        ),
        B_ONLY: (
            b_only,
            tr("Start with all of B, and leave out any that are in A too."),
            tr(
                "Take the overlap from all of B: {b} − {both} = {b_only}.",
                b=b,
                both=both,
                b_only=b_only,
            ),
            {
                b: tr("That is all of B. Leave out the ones that are in A too."),
                a_only: tr("That is the number in A only. This box is for B without A."),
            },
        ),
        NEITHER: (
            neither,
            tr("A only, both, B only and neither must add up to {total}.", total=total),
            tr(
                "Take the rest from all: {total} − {a_only} − {both} − {b_only} = {neither}.",
                total=total,
                a_only=a_only,
                both=both,
                b_only=b_only,
                neither=neither,
            ),
            {
                total - a - b: tr(
                    "Taking away all of A and all of B takes the overlap away twice."
                ),
                total - a: tr("That is everything outside A. Some of those are in B."),
                total - b: tr("That is everything outside B. Some of those are in A."),
                total: tr("That is all of them. Count only the ones in neither A nor B."),
            },
        ),
    }
    return {id_: count_box(NAMES[id_], total, *working[id_]) for id_ in REGIONS}


def count_box(
    label: str, total: int, count: int, hint: str, solution: str, replies: dict[int, str]
) -> Box:
    """A box for a count out of `total`. `replies` has the reply to each wrong count."""
    slips = [Mistake("miscounted", wrong, reply) for wrong, reply in replies.items()]
    chance = Mistake(
        "gave-a-chance", Fraction(count, total), tr("This box takes a count, not a chance.")
    )
    return Box(label, str(count), hint, solution, [*slips, chance])


def given_question(text: str, both: int, given: int, other: int, total: int, why: str) -> Number:
    """The chance of an event with `other` outcomes, given one with `given`. They share `both`."""
    answer = Fraction(both, given)
    slips = [
        Mistake(
            "given-the-wrong-way-round",
            Fraction(both, other),
            tr("That is the other way round. Divide by the size of the group that you are given."),
        ),
        Mistake(
            "divided-by-everything",
            Fraction(both, total),
            tr(
                "That is out of all {total}. Only the group that you are given is left.",
                total=total,
            ),
        ),
        Mistake(
            "ignored-what-was-given",
            Fraction(other, total),
            tr("That is the chance before you are told anything. Use what you are given."),
        ),
    ]
    return Number(
        text,
        answer,
        mistakes=distinct(answer, slips),
        hints=[tr("Count the group that you are given. What fraction of that group do you want?")],
        solution=why,
    )
