"""The band of ordinary variation: the counts that luck alone gives, across a whole chart."""

import math
from bisect import bisect
from itertools import accumulate
from typing import Any

from dicekit.chance.checks import whole_number
from dicekit.plots.values import MOST_TRIALS, Chances, checked_chances

RISK = 0.05  # that luck alone takes any bar outside its range
MOST_RANGES = 1_000


def ordinary_variation(exact: Chances, trials: int) -> dict[Any, tuple[int, int]]:
    """Return each outcome's lowest and highest ordinary count, as a dictionary of pairs.

    At least 95% of the time, all the counts are in their ranges at once. The other 5% is shared
    equally among the outcomes and their two tails (Bonferroni's bound).

    Args:
        exact: A `Die`, a `Distribution`, or a dictionary of each outcome's chance.
        trials: How many results there are.
    """
    chances = checked_chances(exact, whole=True)
    trials = whole_number(trials, "The number of trials", 0, MOST_TRIALS)
    if len(chances) > MOST_RANGES:
        raise ValueError(f"A band can have {MOST_RANGES:,} outcomes at most.")
    possible = sum(chance > 0 for chance in chances.values())
    # Of two outcomes, one is high exactly when the other is low, so they are one test.
    tail = RISK / 2 / (possible if possible > 2 else 1)
    ranges = {chance: _range(trials, float(chance), tail) for chance in set(chances.values())}
    return {outcome: ranges[chance] for outcome, chance in chances.items()}


def _range(trials: int, chance: float, tail: float) -> tuple[int, int]:
    """The narrowest range that a binomial count passes, on each side, with at most `tail`."""
    if chance in (0, 1):
        return round(trials * chance), round(trials * chance)
    # Beyond this reach lies less than 1e-20 of the chance (Bernstein's inequality).
    mean, reach = trials * chance, 10 * math.sqrt(trials * chance * (1 - chance)) + 40
    first, last = max(0, int(mean - reach)), min(trials, int(mean + reach))
    # Plain Python, since the static site's page for teachers must do without numpy.
    odds = math.log(chance) - math.log1p(-chance)
    steps = (math.log((trials - count) / (count + 1)) + odds for count in range(first, last))
    logs = [*accumulate(steps, initial=0.0)]
    peak = max(logs)
    weights = [math.exp(log - peak) for log in logs]
    most = tail * math.fsum(weights)
    too_low, too_high = (bisect([*accumulate(side)], most) for side in (weights, weights[::-1]))
    return first + too_low, last - too_high
