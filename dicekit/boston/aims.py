"""Keep any, played for something other than the mean, such as reaching a score."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, combinations_with_replacement
from math import comb, factorial, prod
from operator import getitem

from dicekit.boston.best_mean import TOO_MANY, most_sums, ways_to_fall
from dicekit.chance import Die

MOST_LOOK_UPS = 14_000_000  # enough for six dice of 20 sides, which take a few seconds


class Aim:
    """The best play for a `reward` that depends on the sum of the dice, and never falls with it.

    It is worked backwards in whole numbers, which are far quicker than Fractions.
    """

    def __init__(self, die: Die, reward: Callable[[int], int]) -> None:
        self._die, self._reward = die, reward
        self._known: dict[int, _Rewards] = {}

    def value(self, so_far: int, dice: int) -> Fraction:
        """The mean reward under best play, with `so_far` kept and so many dice still to roll."""
        _check_work(self._die, dice)
        return Fraction(self._rewards(dice)[so_far], ways_to_fall(self._die, dice))

    def _rewards(self, dice: int) -> "_Rewards":
        """By the sum kept so far, the rewards of every way that the other dice can fall, added."""
        if dice not in self._known:
            self._known[dice] = _Rewards(self._over_every_roll(dice) if dice else self._reward)
        return self._known[dice]

    def _over_every_roll(self, dice: int) -> Callable[[int], int]:
        def total(so_far: int) -> int:
            after = [self._after_keeping(so_far, dice, again) for again in range(dice - 1, -1, -1)]
            rolls = _rolls(self._die, dice)
            return sum(ways * max(map(getitem, after, sums)) for sums, ways in rolls)

        return total

    def _after_keeping(self, so_far: int, dice: int, again: int) -> "_Rewards":
        """By the sum kept from one roll. Unused rolls count, so that all keeps can be compared."""
        later = self._rewards(again)
        unused = ways_to_fall(self._die, dice - 1) // ways_to_fall(self._die, again)
        return _Rewards(lambda kept: later[so_far + kept] * unused)


class _Rewards(dict[int, int]):
    """A table that works each entry out when it is first looked up."""

    def __init__(self, work_out: Callable[[int], int]) -> None:
        self._work_out = work_out

    def __missing__(self, key: int) -> int:
        self[key] = self._work_out(key)
        return self[key]


def reaching(die: Die, need: int) -> Aim:
    """The aim whose value is the chance that the dice add up to `need` or more."""
    return Aim(die, lambda total: int(total >= need))


@lru_cache(maxsize=6)
def _rolls(die: Die, dice: int) -> list[tuple[tuple[int, ...], int]]:
    """For each roll, in any order: the sums of its highest 1, 2, 3... dice, and its ways."""
    sides, rolls = dict(die.distribution.ways), []
    for faces in combinations_with_replacement(sorted(sides, reverse=True), dice):
        orders = factorial(dice) // prod(map(factorial, Counter(faces).values()))
        rolls.append((tuple(accumulate(faces)), orders * prod(map(sides.__getitem__, faces))))
    return rolls


def _check_work(die: Die, dice: int) -> None:
    faces, work = len(die.different_faces), 0
    for left in range(1, dice + 1):
        # Listing a roll takes about as long as looking at it five times.
        work += comb(faces + left - 1, left) * left * (most_sums(die, dice - left) + 5)
    if work > MOST_LOOK_UPS:
        raise ValueError(TOO_MANY)
