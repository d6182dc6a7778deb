"""The mean as a balance point: of each kept die, and then of the whole score."""

from dataclasses import dataclass
from fractions import Fraction

from dicekit.boston import score_distribution
from dicekit.boston.turns import kept_dice
from dicekit.chance import Distribution
from dicekit.chance.spelling import decimal_text
from dicekit.course.shared.words import plus
from dicekit.teaching.work import Work

LOADS = ("The last die", "The highest of two dice", "The highest of three dice", "The round score")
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
            gap = self.load.mean - self.pivot
            much = "only just tips" if abs(gap) < Fraction(1, 10) else "tips"
            return f"At {at} it {much} to the {'right' if gap > 0 else 'left'}."
        if self.pivot != self.load.mean:
            at = f"about {at}"
        if self.has_next:
            return f"It balances at {at}. That is the mean of {LOADS[self.level].lower()}."
        parts = plus(decimal_text(load.mean, 2) for load in loads()[:-1])
        return f"It balances at {at}. Now work out {parts}. What do you notice?"
