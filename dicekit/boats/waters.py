"""All that the rules need to know of a board: its size, its islands, its fjord and its dice."""

from dataclasses import dataclass
from functools import cached_property

from dicekit.boats.dice import Dice


@dataclass(frozen=True)
class Waters:
    """A `Board` without its checks. Those use the rules, so the rules cannot import a `Board`."""

    columns: int
    rows: int
    islands: tuple[int, ...]
    fjord: int
    dice: Dice

    @property
    def sea(self) -> int:
        """The number of the last square before the fjord."""
        return self.columns * self.rows

    @property
    def home(self) -> int:
        """The number of the square that ends the race, just past the fjord."""
        return self.sea + self.fjord + 1

    def is_island(self, square: int) -> bool:
        """Return True if the `square` of that number is an island."""
        return square in self._island_set

    def in_fjord(self, square: int) -> bool:
        """Return True if the `square` of that number is past the sea, but not yet home."""
        return self.sea < square < self.home

    def row(self, square: int) -> int:
        """Return the row of a `square` at sea, from 0 at the bottom."""
        return (square - 1) // self.columns

    def column(self, square: int) -> int:
        """Return the column of a `square` at sea as it is drawn, from 0 at the left."""
        return self._along(self.row(square), (square - 1) % self.columns)

    def square(self, row: int, column: int) -> int:
        """Return the number of the square at a `row` and a `column`, both counted from 0."""
        return row * self.columns + self._along(row, column) + 1

    @cached_property
    def _island_set(self) -> frozenset[int]:
        return frozenset(self.islands)

    def _along(self, row: int, steps: int) -> int:
        """Every other row runs from right to left."""
        return self.columns - 1 - steps if row % 2 else steps
