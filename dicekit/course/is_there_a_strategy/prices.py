"""What each way to keep dice is worth. The values come from the game's own best play."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache

from dicekit import boston
from dicekit.boston.best_mean import best_mean
from dicekit.chance import Die
from dicekit.chance.spelling import short_decimal
from dicekit.course.shared.words import plus
from dicekit.language import figures, in_english

KEEP_ANY = boston.Rules(keep="any")

Dice = tuple[int, ...]


def highest_first(faces: Sequence[int]) -> Dice:
    return tuple(sorted(faces, reverse=True))


def sensible_keeps(roll: Sequence[int]) -> list[Dice]:
    """The highest die, the highest two, and so on. Any other keep is beaten by one of these."""
    return [highest_first(roll)[:count] for count in range(1, len(roll) + 1)]


def house_rules(sides: int) -> boston.Rules:
    return replace(KEEP_ANY, die=Die(sides))


def worth(dice: int, rules: boston.Rules = KEEP_ANY) -> Fraction:
    """What so many dice that are still to be rolled will add, on average, with best play."""
    return best_mean(rules.die, dice)


def points(number: Fraction) -> str:
    """To two decimal places at most, as in 11, 13.5 and 14.24."""
    return short_decimal(number, 2)


@lru_cache(maxsize=512)
def _prices(roll: Dice, rules: boston.Rules) -> dict[Dice, Fraction]:
    return {one.faces: one.mean for one in boston.keep_values(roll, rules)}


@dataclass(frozen=True)
class Decision:
    """A roll, and the faces that were kept from it."""

    roll: Dice
    kept: Dice
    rules: boston.Rules = KEEP_ANY

    @property
    def rest(self) -> Dice:
        """The faces that were thrown back."""
        return highest_first([*(Counter(self.roll) - Counter(self.kept)).elements()])

    @property
    def left(self) -> int:
        return len(self.rest)

    @property
    def price(self) -> Fraction:
        """What the dice of this roll will come to, on average, with best play from here."""
        return _prices(self.roll, self.rules)[self.kept]

    @property
    def best(self) -> "Decision":
        return replace(self, kept=boston.best_keep(self.roll, self.rules))

    @property
    def cost(self) -> Fraction:
        return self.best.price - self.price

    @property
    def working(self) -> str:
        """The sum that makes the price, such as 6 + 4 + 3.5 = 13.5."""
        parts = [*self.kept, *([points(worth(self.left, self.rules))] if self.left else [])]
        return figures(f"{in_english(plus(parts))} = {in_english(points(self.price))}")

    def rivals(self) -> list["Decision"]:
        """This keep among the sensible ones from the same roll."""
        keeps = sorted(dict.fromkeys([*sensible_keeps(self.roll), self.kept]), key=len)
        return [replace(self, kept=kept) for kept in keeps]
