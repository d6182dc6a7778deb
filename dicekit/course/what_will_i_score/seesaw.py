"""The mean as a balance point: of each kept die, and then of the whole score."""

from dataclasses import dataclass
from fractions import Fraction

from dicekit.boston import score_distribution
from dicekit.boston.turns import kept_dice
from dicekit.chance import Distribution
from dicekit.chance.spelling import decimal_text
from dicekit.course.shared.words import plus
from dicekit.language import sentences, tr
from dicekit.teaching.work import Work

LOADS = (
    tr("The last die"),
    tr("The highest of two dice"),
    tr("The highest of three dice"),
    tr("The round score"),
)
MEANS = (
    tr("That is the mean of the last die."),
    tr("That is the mean of the highest of two dice."),
    tr("That is the mean of the highest of three dice."),
)
FINE = 100  # the pivot moves in hundredths
NUDGES = {"−1": -100, "−0.1": -10, "−0.01": -1, "+0.01": 1, "+0.1": 10, "+1": 100}


def loads() -> list[Distribution]:
    return [*reversed(kept_dice()), score_distribution()]


@dataclass
class Seesaw(Work):
    level: int = 0
    hundredths: int = 2 * FINE

    @property
    def load(self) -> Distribution:
        return loads()[self.level]

    @property
    def pivot(self) -> Fraction:
        return Fraction(self.hundredths, FINE)

    @property
    def is_balanced(self) -> bool:
        return self.hundredths == round(self.load.mean * FINE)

    @property
    def has_next(self) -> bool:
        return self.is_balanced and self.level + 1 < len(LOADS)

    def pulls(self) -> tuple[Fraction, Fraction]:
        """Chance × distance from the pivot, added up on the left and on the right."""
        # A level plank rests on the mean itself, which may lie between two hundredths.
        pivot = self.load.mean if self.is_balanced else self.pivot
        left = self.load.map(lambda value: max(pivot - value, 0)).mean
        right = self.load.map(lambda value: max(value - pivot, 0)).mean
        return left, right

    def nudge(self, by: int) -> None:
        # A balanced plank stays so, or a quick extra click would lose it.
        if not self.is_balanced:
            low, high = min(self.load) * FINE, max(self.load) * FINE
            self.hundredths = min(max(self.hundredths + by, low), high)

    def next_load(self) -> None:
        if self.has_next:
            self.level += 1
            self.hundredths = (min(self.load) + max(self.load)) * FINE // 2

    @property
    def news(self) -> str:
        at = decimal_text(self.pivot, 2)
        if not self.is_balanced:
            return _tipping(at, self.load.mean - self.pivot)
        balance = (
            tr("It balances at {at}.", at=at)
            if self.pivot == self.load.mean
            else tr("It balances at about {at}.", at=at)
        )
        if self.has_next:
            return sentences(balance, MEANS[self.level])
        parts = plus(decimal_text(load.mean, 2) for load in loads()[:-1])
        return sentences(balance, tr("Now work out {parts}. What do you notice?", parts=parts))


def _tipping(at: str, gap: Fraction) -> str:
    """`gap` is how far the mean lies to the right of the pivot."""
    if abs(gap) < Fraction(1, 10):
        return (
            tr("At {at} it only just tips to the right.", at=at)
            if gap > 0
            else tr("At {at} it only just tips to the left.", at=at)
        )
    return (
        tr("At {at} it tips to the right.", at=at)
        if gap > 0
        else tr("At {at} it tips to the left.", at=at)
    )
