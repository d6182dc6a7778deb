"""The tree of two draws from a bag: first putting the die back, and then keeping it out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from dicekit.course.dice_from_a_bag.bag import (
    BAG,
    BLUE,
    COLOURS,
    KEPT_OUT,
    PAIRS,
    PUT_BACK,
    WAYS,
    WHITE,
    Bag,
)
from dicekit.course.dice_from_a_bag.filling import Box, Filling
from dicekit.course.shared.making import distinct
from dicekit.course.shared.words import plus
from dicekit.language import figures, tr
from dicekit.teaching import Mistake, Number
from dicekit.teaching.questions import Marked

FIRST_DRAW = {BLUE: tr("First die blue"), WHITE: tr("First die white")}
SECOND_DRAW = {
    (BLUE, BLUE): tr("Blue after blue"),
    (BLUE, WHITE): tr("White after blue"),
    (WHITE, BLUE): tr("Blue after white"),
    (WHITE, WHITE): tr("White after white"),
}
PATHS = {
    (BLUE, BLUE): tr("P(blue, blue)"),
    (BLUE, WHITE): tr("P(blue, white)"),
    (WHITE, BLUE): tr("P(white, blue)"),
    (WHITE, WHITE): tr("P(white, white)"),
}
MIXED = ((BLUE, WHITE), (WHITE, BLUE))


@dataclass(frozen=True)
class TwoDraws:
    bag: Bag
    way: str

    @property
    def all_ways(self) -> int:
        return self.bag.size * self.bag.after(BLUE, self.way).size

    def ways(self, first: str, second: str) -> int:
        return self.bag.count(first) * self.bag.after(first, self.way).count(second)

    def chance(self, *pairs: tuple[str, str]) -> Fraction:
        return Fraction(sum(self.ways(*pair) for pair in pairs), self.all_ways)

    def share(self, *pairs: tuple[str, str]) -> str:
        """The chance as it is multiplied out, with nothing cancelled."""
        return f"{sum(self.ways(*pair) for pair in pairs)}/{self.all_ways}"

    def product(self, first: str, second: str) -> str:
        later = self.bag.after(first, self.way)
        return figures(
            f"{self.bag.share(first)} × {later.share(second)} = {self.share((first, second))}"
        )


def _branch(label: str, bag: Bag, colour: str, slips: Sequence[Mistake] = ()) -> Box:
    """A branch that leaves a fork at which the bag is `bag`."""
    count = bag.count(colour)
    others = bag.size - count
    return Box(
        label,
        bag.share(colour),
        tr("Look at the bag where this branch starts. What fraction of its dice are this colour?"),
        tr(
            "This colour has {count} of the {size} dice in the bag, so it is {chance}.",
            count=count,
            size=bag.size,
            chance=bag.share(colour),
        ),
        [
            *slips,
            Mistake("gave-the-count", count, tr("A branch takes a chance. Out of how many dice?")),
            Mistake(
                "other-colour", Fraction(others, bag.size), tr("That is for the other colour.")
            ),
            Mistake(
                "compared-with-the-rest",
                Fraction(count, others),
                tr("Divide by all the dice in the bag, of both colours."),
            ),
            Mistake(
                "equally-likely", Fraction(1, 2), tr("The colours are not equally likely here.")
            ),
        ],
    )


def _second_slips(draws: TwoDraws, first: str, second: str) -> list[Mistake]:
    bag, left = draws.bag, draws.bag.without(first)
    whole_path = Mistake(
        "gave-the-path",
        draws.chance((first, second)),
        tr("That is the chance of the whole path. This branch is for the second draw alone."),
    )
    if draws.way == PUT_BACK:
        reply = tr("The first die went back, so the bag is just as it was.")
        return [Mistake("kept-the-die-out", left.chance(second), reply), whole_path]
    return [
        Mistake(
            "put-the-die-back", bag.chance(second), tr("That is for a full bag. One die is out.")
        ),
        Mistake(
            "same-total",
            Fraction(left.count(second), bag.size),
            tr("One die is out, so the bag no longer holds {size}.", size=bag.size),
        ),
        Mistake(
            "wrong-die-out",
            Fraction(bag.count(second) - (first != second), left.size),
            tr("Which colour came out first? Count the dice that are left on this path."),
        ),
        whole_path,
    ]


def _path(draws: TwoDraws, first: str, second: str) -> Box:
    one, two = draws.bag.chance(first), draws.bag.after(first, draws.way).chance(second)
    return Box(
        PATHS[first, second],
        draws.share((first, second)),
        tr("Follow the path from the start, and multiply the chances on its two branches."),
        tr("Multiply along the path: {product}.", product=draws.product(first, second)),
        [
            Mistake(
                "added-along-a-path", one + two, tr("Both must happen, so multiply. Do not add.")
            ),
            Mistake(
                "one-branch", two, tr("That is only the second branch. Multiply it by the first.")
            ),
            Mistake(
                "one-branch", one, tr("That is only the first branch. Multiply it by the second.")
            ),
            Mistake(
                "put-the-die-back",
                TwoDraws(draws.bag, PUT_BACK).chance((first, second)),
                tr("That is for a die that is put back. Use the branches of this tree."),
            ),
            Mistake(
                "equally-likely", Fraction(1, len(PAIRS)), tr("The paths are not equally likely.")
            ),
        ],
    )


def tree_boxes(draws: TwoDraws) -> dict[str, Box]:
    bag = draws.bag
    # The first draw is the same either way, so only the first tree asks for it.
    asked = COLOURS if draws.way == PUT_BACK else ()
    boxes = {first: _branch(FIRST_DRAW[first], bag, first) for first in asked}
    for first, second in PAIRS:
        label, slips = SECOND_DRAW[first, second], _second_slips(draws, first, second)
        boxes[f"{first}-{second}"] = _branch(label, bag.after(first, draws.way), second, slips)
    return boxes | {
        f"path-{first}-{second}": _path(draws, first, second) for first, second in PAIRS
    }


def _one_of_each(draws: TwoDraws) -> Number:
    answer, one_path = draws.chance(*MIXED), draws.chance(MIXED[0])
    slips = [
        Mistake(
            "one-path-only", one_path, tr("That is one path. The white die could come first too.")
        ),
        Mistake("multiplied-paths", one_path**2, tr("Either path will do, so add their chances.")),
        Mistake(
            "equally-likely", Fraction(1, 2), tr("Two paths fit, but each has its own chance.")
        ),
    ]
    return Number(
        tr("What is the chance of one die of each colour?"),
        answer,
        mistakes=distinct(answer, slips),
        hints=[tr("Find every path that has both colours, and add their chances.")],
        solution=tr(
            "Add the two paths: {sum} = {chance}.",
            sum=plus(map(draws.share, MIXED)),
            chance=draws.share(*MIXED),
        ),
    )


def _at_least_one(draws: TwoDraws) -> Number:
    none, some = (WHITE, WHITE), ((BLUE, BLUE), *MIXED)
    answer = draws.chance(*some)
    slips = [
        Mistake(
            "opposite", draws.chance(none), tr("That is the chance of no blue. Take it from 1.")
        ),
        Mistake("exactly-one", draws.chance(*MIXED), tr("Two blues count as at least one, too.")),
        Mistake(
            "overlap-counted-twice",
            2 * draws.bag.chance(BLUE),
            tr("Adding the chance for each draw counts blue, blue twice."),
        ),
    ]
    return Number(
        tr("The chances of all the paths add up to 1. What is the chance of at least one blue?"),
        answer,
        mistakes=distinct(answer, slips),
        hints=[tr("Just one path has no blue. Take its chance away from 1.")],
        solution=tr(
            "Just one path has no blue: 1 − {none} = {chance}.",
            none=draws.share(none),
            chance=draws.share(*some),
        ),
    )


@dataclass
class Trees(Filling):
    @property
    def diagrams(self) -> int:
        return len(WAYS)

    @property
    def two_draws(self) -> TwoDraws:
        return TwoDraws(BAG, WAYS[self.diagram])

    def boxes(self) -> Mapping[str, Box]:
        return tree_boxes(self.two_draws)

    def questions(self) -> Sequence[Marked]:
        draws = self.two_draws
        return [_at_least_one(draws) if draws.way == KEPT_OUT else _one_of_each(draws)]
