"""The bars of a run. It is a low chart that marks the successes, to fit beside the controls."""

import math
from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from dicekit.chance import Distribution
from dicekit.teaching.bench import Run

MOST_BARS, MOST_LABELS = 36, 13
TOO_RARE_TO_SEE = Fraction(1, 1_000)


class Bar(NamedTuple):
    """One value, or several in a row. `exact` is None while it is not on show."""

    low: int
    high: int
    trials: int
    successes: int
    share: Fraction
    exact: Fraction | None
    is_labelled: bool


def bars(run: Run, exact: Distribution | None) -> list[Bar]:
    if not run.counts:
        return []
    values = [*run.counts, *(v for v, chance in (exact or {}).items() if chance >= TOO_RARE_TO_SEE)]
    low, high = min(values), max(values)
    width = math.ceil((high - low + 1) / MOST_BARS)
    starts, all_trials = range(low, high + 1, width), run.trials
    trials, successes, ways = Counter[int](), Counter[int](), Counter[int]()
    for value, count in run.counts.items():
        trials[(value - low) // width] += count
        successes[(value - low) // width] += count * run.design.is_success(value)
    for value, count in exact.ways.items() if exact else ():
        ways[(value - low) // width] += count
    letters = max(2, len(str(low)), len(str(high)))
    every = math.ceil(len(starts) * letters / 2 / MOST_LABELS)
    return [
        Bar(
            start,
            start + width - 1,
            trials[at],
            successes[at],
            Fraction(trials[at], all_trials),
            Fraction(ways[at], exact.total_ways) if exact else None,
            at % every == 0,
        )
        for at, start in enumerate(starts)
    ]
