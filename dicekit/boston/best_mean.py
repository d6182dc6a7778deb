"""Keep any, played for the best mean. It is worked backwards from the last die.

Whatever a player aims for, the best few dice to keep are the highest few. So the only real
decision is how many.
"""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from math import comb

from dicekit.chance import Die, Distribution
from dicekit.language import tr

MOST_STEPS = 4_000_000  # as foreseen, which is about a second
TOO_MANY = tr("These dice fall in too many ways to find the best play. Use fewer dice or faces.")

Split = tuple[int, int]  # how many dice are rolled again, and the sum of those that are kept


@lru_cache(maxsize=64)
def best_mean(die: Die, dice: int) -> Fraction:
    """The mean of what so many dice, which are still to be rolled, will add to the score."""
    return best_scores(die, dice).mean


def keep_for_mean(die: Die, faces: Sequence[int]) -> tuple[int, ...]:
    """The faces to keep, highest first. Of two keeps that are as good, it takes the larger."""
    falling = tuple(sorted(faces, reverse=True))
    keeps = (falling[:count] for count in range(len(faces), 0, -1))
    return max(keeps, key=lambda kept: sum(kept) + best_mean(die, len(faces) - len(kept)))


@lru_cache(maxsize=32)
def best_scores(die: Die, dice: int) -> Distribution:
    """What so many dice will add to the score. A roll that is not needed still counts its ways."""
    if not dice:
        return Distribution({0: 1})
    _check_work(die, dice)
    kept_sums: list[dict[int, int]] = [{} for _ in range(dice)]
    for (again, kept), rolls in _splits(die, dice).items():
        kept_sums[again][kept] = rolls
    ways = Counter[int]()
    for again, sums in enumerate(kept_sums):
        unused = ways_to_fall(die, dice - 1) // ways_to_fall(die, again)
        for later, count in best_scores(die, again).ways.items():
            for kept, rolls in sums.items():
                ways[kept + later] += rolls * count * unused
    return Distribution(ways)


def ways_to_fall(die: Die, dice: int) -> int:
    """The ways of the longest turn, in which one die is kept from each roll."""
    return int(len(die.faces) ** sum(range(dice + 1)))


def most_sums(die: Die, dice: int) -> int:
    """No more than this many different sums can be made with so many dice."""
    faces = die.different_faces
    return int(min(dice * (max(faces) - min(faces)) + 1, comb(len(faces) + dice - 1, dice)))


def _splits(die: Die, dice: int) -> Counter[Split]:
    """How many rolls are split in each way, found without listing the rolls.

    The dice are laid out from the lowest face up. Each is added to those kept, unless it is
    better to roll it again with all the dice below it. `laid[n]` counts the splits of n dice.
    """
    means = [best_mean(die, again) for again in range(dice)]
    # A sum is whole, so it is below a gain in the mean just when it is below that gain rounded up.
    worth = [[-((fewer - more) // 1) for fewer in means] for more in means]
    laid = [Counter[Split]() for _ in range(dice + 1)]
    laid[0][0, 0] = 1
    for face, sides in die.distribution.ways.items():
        for below in range(dice - 1, -1, -1):
            places = [comb(dice - below, alike) * sides**alike for alike in range(dice - below + 1)]
            for (again, kept), rolls in laid[below].items():
                left, total = again, kept
                for count in range(below + 1, dice + 1):
                    total += face
                    if count < dice and total < worth[count][left]:
                        left, total = count, 0
                    laid[count][left, total] += rolls * places[count - below]
    return laid[dice]


def _check_work(die: Die, dice: int) -> None:
    sums = [most_sums(die, count) for count in range(dice + 1)]
    splits = sum(sum(sums[: below + 1]) * (dice - below) for below in range(dice))
    pairs = sum(sums[again] * sums[dice - again] for again in range(dice))
    if len(die.different_faces) * splits + pairs > MOST_STEPS:
        raise ValueError(TOO_MANY)
