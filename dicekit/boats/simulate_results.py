"""What happened in many simulated races."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


@dataclass(frozen=True, eq=False, repr=False)
class Races:
    """Arrays with a row for each race. All but the first two have a column for each boat."""

    winner: NDArray[np.int64]
    turns: NDArray[np.int64]  # of all the boats together
    meetings: NDArray[np.int32]  # as owner or visitor, shared or not
    duels_won: NDArray[np.int32]
    duels_lost: NDArray[np.int32]
    calls_won: NDArray[np.int32]  # those of its duels in which this boat called high or low
    calls_lost: NDArray[np.int32]
    blown_into_fjord: NDArray[np.int32]

    @property
    def occasions_to_gloat(self) -> NDArray[np.int32]:
        """For each race and boat, its duels won and the times it was blown into the fjord."""
        return self.duels_won + self.blown_into_fjord

    def __len__(self) -> int:
        return len(self.winner)

    def __repr__(self) -> str:
        races, boats = self.meetings.shape
        return f"<Simulated races: {races:,}. Boats in each: {boats}>"
