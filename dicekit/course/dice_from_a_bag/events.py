"""Two events, A and B, and the four regions into which they split all the outcomes."""

from collections import Counter
from collections.abc import Callable
from dataclasses import astuple, dataclass
from fractions import Fraction
from itertools import product

from dicekit.boston.turns import D6
from dicekit.course.dice_from_a_bag.filling import Box
from dicekit.course.shared.making import distinct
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
NAMES = {A_ONLY: "A only", BOTH: "Both", B_ONLY: "B only", NEITHER: "Neither"}


@dataclass(frozen=True)
class Event:
    name: str
    has: Callable[[Roll], bool]


SIX = Event("at least one six", lambda roll: 6 in roll)
TEN_UP = Event("total 10 or more", lambda roll: sum(roll) >= 10)
SEVEN = Event("total 7", lambda roll: sum(roll) == 7)
DOUBLE = Event("a double", lambda roll: roll[0] == roll[1])
HIGH_WHITE = Event("white 5 or 6", lambda roll: roll[0] >= 5)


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
            "Find how many are in A and also in B.",
            f"The number in both A and B is {both}.",
            {
                a: "That is all of A. Count only the ones that are in B as well.",
                b: "That is all of B. Count only the ones that are in A as well.",
                split.either: "That is for A or B. This box needs both at once.",
            },
        ),
        A_ONLY: (
            a_only,
            "Start with all of A, and leave out any that are in B too.",
            f"Take the overlap from all of A: {a} − {both} = {a_only}.",
            {
                a: "That is all of A. Leave out the ones that are in B too.",
                b_only: "That is the number in B only. This box is for A without B.",
            },
        ),
        B_ONLY: (
            b_only,
            "Start with all of B, and leave out any that are in A too.",
            f"Take the overlap from all of B: {b} − {both} = {b_only}.",
            {
                b: "That is all of B. Leave out the ones that are in A too.",
                a_only: "That is the number in A only. This box is for B without A.",
            },
        ),
        NEITHER: (
            neither,
            f"A only, both, B only and neither must add up to {total}.",
            f"Take the rest from all: {total} − {a_only} − {both} − {b_only} = {neither}.",
            {
                total - a - b: "Taking away all of A and all of B takes the overlap away twice.",
                total - a: "That is everything outside A. Some of those are in B.",
                total - b: "That is everything outside B. Some of those are in A.",
                total: "That is all of them. Count only the ones in neither A nor B.",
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
        "gave-a-chance", Fraction(count, total), "This box takes a count, not a chance."
    )
    return Box(label, str(count), hint, solution, [*slips, chance])


def given_question(text: str, both: int, given: int, other: int, total: int, why: str) -> Number:
    """The chance of an event with `other` outcomes, given one with `given`. They share `both`."""
    answer = Fraction(both, given)
    slips = [
        Mistake(
            "given-the-wrong-way-round",
            Fraction(both, other),
            "That is the other way round. Divide by the size of the group that you are given.",
        ),
        Mistake(
            "divided-by-everything",
            Fraction(both, total),
            f"That is out of all {total}. Only the group that you are given is left.",
        ),
        Mistake(
            "ignored-what-was-given",
            Fraction(other, total),
            "That is the chance before you are told anything. Use what you are given.",
        ),
    ]
    return Number(
        text,
        answer,
        mistakes=distinct(answer, slips),
        hints=["Count the group that you are given. What fraction of that group do you want?"],
        solution=why,
    )
