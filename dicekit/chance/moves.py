"""A chain's moves as arrays of floats. Import this on use, since it imports numpy."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float64]
Numbers: TypeAlias = NDArray[np.intp]

_CALLS = 3_000  # numpy's overhead for one step, as the number of moves that take as long


class Moves:
    """Move k goes from `sources[k]` to `targets[k]` with `chances[k]`. An end moves to itself."""

    def __init__(self, ways: Sequence[Mapping[int, int]], start: Mapping[int, int]) -> None:
        rows = [row or {state: 1} for state, row in enumerate(ways)]
        self.size = len(rows)
        self.is_end = np.array([not row for row in ways])
        self.sources: Numbers = np.repeat(np.arange(self.size), [len(row) for row in rows])
        self.targets: Numbers = np.fromiter((state for row in rows for state in row), np.intp)
        self.chances: Floats = np.fromiter((one for row in rows for one in _shares(row)), float)
        self.start: Floats = np.zeros(self.size)
        self.start[list(start)] = list(_shares(start))
        self.step_work = len(self.chances) + _CALLS
        self._firsts = np.searchsorted(self.sources, np.arange(self.size))

    def onward(self, now: Floats) -> Floats:
        """The chance of each state one step later."""
        flows = now.take(self.sources) * self.chances
        return np.bincount(self.targets, flows, self.size).astype(float, copy=False)

    def averaged(self, values: Floats) -> Floats:
        """For each state, the mean value of the state that follows it."""
        return np.add.reduceat(values.take(self.targets) * self.chances, self._firsts)

    def ending_next(self) -> Floats:
        """For each state, the chance that its next step is the last."""
        return np.where(self.is_end, 0.0, self.averaged(self.is_end.astype(float)))


def _shares(ways: Mapping[int, int]) -> Iterator[float]:
    total = sum(ways.values())  # Python divides whole numbers that no float could hold.
    return (count / total for count in ways.values())
