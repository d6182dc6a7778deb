"""What a question can show. Each is a plain value, so a page and a sheet of paper can draw it.

`targets` are the parts that can be tapped.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import Any

from dicekit.boats import Board

__all__ = ["Bars", "DiceRow", "Grid", "Sea", "Sheet", "Tallies", "Track", "Tree"]


class Picture:
    @property
    def targets(self) -> Mapping[Any, str]:
        """Each part that can be tapped, and what to call it."""
        return {}

    @property
    def kind(self) -> str:
        return type(self).__name__


@dataclass(frozen=True)
class DiceRow(Picture):
    """Faces are numbers, or "fair", "ideal" and "stormy". A target is a place, from 0."""

    faces: Sequence[int | str]
    label: str = ""
    captions: Sequence[str] = ()

    @property
    def targets(self) -> Mapping[int, str]:
        return {place: f"die {place + 1}, showing {face}" for place, face in enumerate(self.faces)}


@dataclass(frozen=True)
class Sheet(Picture):
    """A table. A target is a row's first cell."""

    headings: Sequence[str]
    rows: Sequence[Sequence[object]]

    @property
    def targets(self) -> Mapping[object, str]:
        return {row[0]: str(row[0]) for row in self.rows}


@dataclass(frozen=True)
class Track(Picture):
    """A straight line of squares. 0 is the start, and with `home` the last square is home."""

    first: int
    last: int
    boats: Mapping[str, int] = field(default_factory=dict)
    home: bool = False

    @property
    def targets(self) -> Mapping[int, str]:
        squares = range(self.first, self.last + 1)
        return {
            square: _square_name(square, self.home and square == self.last) for square in squares
        }


@dataclass(frozen=True)
class Sea(Picture):
    """A Boats board. A target is a square."""

    board: Board
    boats: Mapping[str, int] = field(default_factory=dict)

    @property
    def targets(self) -> Mapping[int, str]:
        home = self.board.home
        return {square: _square_name(square, square == home) for square in range(home + 1)}


@dataclass(frozen=True)
class Grid(Picture):
    """Every roll of two dice. A target is a pair: the first die's face, then the second's."""

    first: Sequence[int] = range(1, 7)
    second: Sequence[int] = range(1, 7)
    shaded: frozenset[tuple[int, int]] = frozenset()

    @property
    def targets(self) -> Mapping[tuple[int, int], str]:
        return {(a, b): f"{a}-{b}" for a, b in product(self.first, self.second)}


@dataclass(frozen=True)
class Tallies(Picture):
    """Tally marks in fives. A target is a name."""

    counts: Mapping[str, int]

    @property
    def targets(self) -> Mapping[str, str]:
        return {name: name for name in self.counts}


@dataclass(frozen=True)
class Bars(Picture):
    """A bar chart of counts."""

    counts: Mapping[Any, int]
    title: str = "How many?"
    outcome: str = "Name"
    unit: str = "Count"


@dataclass(frozen=True)
class Tree(Picture):
    """A probability tree, as `plots.probability_tree` takes it, without its totals."""

    branches: Mapping[Any, Any]
    title: str = "Every way it can go"


def _square_name(square: int, is_home: bool) -> str:
    return "Home" if is_home else str(square) if square else "Start"
