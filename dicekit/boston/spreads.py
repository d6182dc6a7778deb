"""A running total's chances as an array, and adding more turns to it."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dicekit.boston.scores import Turn, final_scores
from dicekit.chance.allowance import Allowance

_FAINTEST = 1e-40  # Tails that are fainter than this would take most of the time.
_WORK_PER_CELL, _WORK_PER_SUM = 30, 40_000  # in products of floats


class Spread(NamedTuple):
    """The weights of the totals `low`, `low + 1` and so on. They are out of `whole`."""

    low: int
    weights: NDArray[Any]
    whole: int = 1

    @property
    def high(self) -> int:
        return self.low + len(self.weights) - 1

    def plus(self, number: int) -> "Spread":
        return self._replace(low=self.low + number)

    def under(self, limit: int) -> "Spread":
        return self._replace(weights=self.weights[: max(limit - self.low, 0)])


class Adder:
    """Makes spreads of floats or, if `exact`, of ways. It counts its work against `allowance`."""

    def __init__(self, allowance: Allowance, *, exact: bool) -> None:
        self.allowance, self.exact = allowance, exact
        self._sums: dict[tuple[Turn, int], Spread] = {}

    def zeros(self, rows: int, columns: int) -> NDArray[Any]:
        self.allowance.spend(rows * columns * (1 if self.exact else 10 * _WORK_PER_CELL))
        return np.zeros((rows, columns), object if self.exact else float)

    def scores(self, turn: Turn) -> Spread:
        if turn.so_far is not None and not turn.dice_left:  # A class of these would flush a cache.
            return Spread(turn.so_far, self.zeros(1, 1)[0] + 1)
        scores = final_scores(turn)
        low, ways = min(scores), scores.total_ways
        weights = self.zeros(1, max(scores) - low + 1)[0]
        for score, count in scores.ways.items():
            weights[score - low] = count if self.exact else count / ways
        return Spread(low, weights, ways if self.exact else 1)

    def after(self, total: Spread, turn: Turn, times: int) -> Spread:
        """The total once so many more such turns have been added to it."""
        return self._added(total, self._sum_of(turn, times))

    def _sum_of(self, turn: Turn, times: int) -> Spread:
        if (turn, times) not in self._sums:
            half = times // 2
            self._sums[turn, times] = (
                self.after(self._sum_of(turn, half), turn, times - half)
                if half
                else self.scores(turn)
            )
        return self._sums[turn, times]

    def _added(self, first: Spread, second: Spread) -> Spread:
        one, other, low = first.weights, second.weights, first.low + second.low
        self.allowance.spend(len(one) * len(other))
        if self.exact:
            return Spread(low, np.convolve(one, other), first.whole * second.whole)
        self.allowance.spend(_WORK_PER_SUM + _WORK_PER_CELL * (len(one) + len(other)))
        weights = np.convolve(one, other)
        start, end = np.flatnonzero(weights >= _FAINTEST * weights.max())[[0, -1]].tolist()
        return Spread(low + start, weights[start : end + 1])
