"""What a question can show. Each is a plain value, so a page and a sheet of paper can draw it.

A picture's targets are the parts of it that a `Tap` question can ask for.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from string import ascii_letters
from typing import Any

from dicekit.boats import Board
from dicekit.boats.dice import face_name
from dicekit.chance.checks import whole_number
from dicekit.language import commas, in_english, sentences, tr

__all__ = [
    "Bars",
    "Blocks",
    "Code",
    "DiceRow",
    "FrequencyTree",
    "Grid",
    "NumberLine",
    "Sea",
    "Sheet",
    "Tallies",
    "Track",
    "Tree",
    "Venn",
]

START, HOME = tr("Start", context="a square"), tr("Home", context="a square")


class Picture:
    """What every picture has."""

    @property
    def targets(self) -> Mapping[Any, str]:
        """Each part that can be tapped, and what to call it."""
        return {}

    def target_id(self, target: Any) -> str:
        """Return what is stored when `target` is tapped, whatever it is called."""
        return in_english(target)

    @property
    def kind(self) -> str:
        """The kind of picture, such as "DiceRow"."""
        return type(self).__name__


@dataclass(frozen=True)
class DiceRow(Picture):
    """A row of dice. A target is a die's place in the row, from 0.

    Args:
        faces: What each die shows: a number, or "fair", "ideal" or "stormy".
        label: Words to put before the row.
        captions: Words to put under each die.
    """

    faces: Sequence[int | str]
    label: str = ""
    captions: Sequence[str] = ()

    @property
    def spells_a_word(self) -> bool:
        """Whether its faces are Latin letters, which run left to right on any page."""
        return all(face in [*ascii_letters] for face in self.faces)

    @property
    def targets(self) -> Mapping[int, str]:
        """What each die is called, by its place."""
        return {
            place: tr("die {number}, showing {face}", number=place + 1, face=face_name(face))
            for place, face in enumerate(self.faces)
        }


@dataclass(frozen=True)
class Sheet(Picture):
    """A table. A target is a row's first cell.

    Args:
        headings: The heading of each column.
        rows: A list of cells for each row.
    """

    headings: Sequence[str]
    rows: Sequence[Sequence[object]]

    @property
    def targets(self) -> Mapping[object, str]:
        """What each row is called, by its first cell."""
        return {row[0]: str(row[0]) for row in self.rows}


@dataclass(frozen=True)
class Track(Picture):
    """A straight line of squares. A target is a square's number.

    Args:
        first: The number of the first square. Square 0 is the start.
        last: The number of the last square.
        boats: The square that each boat is on, such as `{"Red": 3}`.
        home: Whether the last square is home.
    """

    first: int
    last: int
    boats: Mapping[str, int] = field(default_factory=dict)
    home: bool = False

    @property
    def targets(self) -> Mapping[int, str]:
        """What each square is called, by its number."""
        ends = {0: START, self.last: HOME} if self.home else {0: START}
        return {at: str(ends.get(at, at)) for at in range(self.first, self.last + 1)}


@dataclass(frozen=True)
class NumberLine(Picture):
    """A line with a tick for each whole number. Its tens are numbered. It has no targets.

    Args:
        first: The number at its left end.
        last: The number at its right end, up to 100 further on.
        flags: The number that each named flag stands on, such as `{"Ana": 47}`.
    """

    first: int
    last: int
    flags: Mapping[str, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        whole_number(self.first, "A number line's first number", -10_000, 10_000)
        whole_number(self.last, "A number line's last number", self.first + 1, self.first + 100)
        for number in self.flags.values():
            whole_number(number, "A flag's number", self.first, self.last)

    def share(self, number: int) -> float:
        """Return how far along the line `number` is, from 0 to 1."""
        return (number - self.first) / (self.last - self.first)


@dataclass(frozen=True)
class Blocks(Picture):
    """Base-ten blocks. It has no targets.

    Args:
        tens: How many rods of ten, up to 12.
        ones: How many single cubes, up to 30. They lie in rows of five.
    """

    tens: int
    ones: int

    def __post_init__(self) -> None:
        whole_number(self.tens, "The number of tens", 0, 12)
        whole_number(self.ones, "The number of ones", 0, 30)


@dataclass(frozen=True)
class Sea(Picture):
    """A Boats board. A target is a square's number, from 0 for the start.

    Args:
        board: The board, such as `boats.SMALL`.
        boats: The square that each boat is on, such as `{"Red": 3}`.
    """

    board: Board
    boats: Mapping[str, int] = field(default_factory=dict)

    @property
    def targets(self) -> Mapping[int, str]:
        """What each square is called, by its number."""
        return Track(0, self.board.home, home=True).targets


@dataclass(frozen=True)
class Grid(Picture):
    """Every roll of two dice. A target is a pair: the first die's face, then the second's.

    Args:
        first: The faces of the first die, which has a row for each.
        second: The faces of the second die, which has a column for each.
        shaded: The pairs to shade.
    """

    first: Sequence[int] = range(1, 7)
    second: Sequence[int] = range(1, 7)
    shaded: frozenset[tuple[int, int]] = frozenset()

    @property
    def targets(self) -> Mapping[tuple[int, int], str]:
        """What each roll is called, by its pair of faces."""
        return {(a, b): f"{a}-{b}" for a, b in product(self.first, self.second)}

    def target_id(self, target: Any) -> str:
        """Return what is stored when the pair `target` is tapped, such as "2-5"."""
        return "-".join(map(str, target))


@dataclass(frozen=True)
class Tallies(Picture):
    """Tally marks in fives. A target is a name.

    Args:
        counts: The count for each name, such as `{"Ana": 7, "Ben": 11}`.
    """

    counts: Mapping[str, int]

    @property
    def targets(self) -> Mapping[str, str]:
        """Each name, by itself."""
        return {name: name for name in self.counts}


@dataclass(frozen=True)
class Bars(Picture):
    """A bar chart of counts. It has no targets.

    Args:
        counts: The height of each bar, by its name.
        title: The words above the chart.
        outcome: What the names are, for the axis.
        unit: What is counted, for the other axis.
    """

    counts: Mapping[Any, int]
    title: str = tr("How many?")
    outcome: str = tr("Name", context="an axis")
    unit: str = tr("Count", context="an axis")


@dataclass(frozen=True)
class Tree(Picture):
    """A probability tree, without its totals. It has no targets.

    Args:
        branches: The tree, as `plots.probability_tree` takes it.
        title: The words above the tree.
    """

    branches: Mapping[Any, Any]
    title: str = tr("Every way it can go")


@dataclass(frozen=True)
class Venn(Picture):
    """Two circles that overlap, in a box. It has no targets.

    Args:
        first_only: What to write in the part of the first circle that is outside the second.
        both: What to write in the overlap.
        second_only: What to write in the rest of the second circle.
        neither: What to write outside the circles.
        names: A short name for each circle.
    """

    first_only: int | str
    both: int | str
    second_only: int | str
    neither: int | str
    names: tuple[str, str] = ("A", "B")

    @property
    def description(self) -> str:
        """The diagram in words, for someone who cannot see it."""
        first, second = self.names
        return tr(
            "A Venn diagram. {first} only: {first_only}. Both: {both}. "
            "{second} only: {second_only}. Neither: {neither}.",
            first=first,
            second=second,
            first_only=self.first_only,
            both=self.both,
            second_only=self.second_only,
            neither=self.neither,
        )


@dataclass(frozen=True)
class FrequencyTree(Picture):
    """A total that is split, and split again. It has no targets.

    Args:
        total: What to write in the first box.
        branches: For each name, its count and then the counts that it splits into, such as
            `{"Bus": (12, {"Late": 3, "On time": "?"})}`. A count of "" leaves its box empty.
    """

    total: int | str
    branches: Mapping[str, tuple[int | str, Mapping[str, int | str]]]

    @property
    def boxes(self) -> list[tuple[int, float, float, str, int | str]]:
        """Each box's stage, its row, the row of the box before it, its name and its count."""
        middle = (self.rows - 1) / 2
        boxes, first = [(0, middle, middle, "", self.total)], 0
        for name, (count, ends) in self.branches.items():
            row = first + (len(ends) - 1) / 2
            boxes.append((1, row, middle, name, count))
            boxes += [(2, at, row, end, ends[end]) for at, end in enumerate(ends, first)]
            first += len(ends)
        return boxes

    @property
    def rows(self) -> int:
        """How many ends the tree has."""
        return sum(len(ends) for _, ends in self.branches.values())

    @property
    def description(self) -> str:
        """The tree in words, for someone who cannot see it."""
        counts = {tr("Total"): self.total}
        for name, (count, ends) in self.branches.items():
            counts |= {name: count} | {commas([name, end]): ends[end] for end in ends}
        said = (
            tr("{name}: blank.", name=name)
            if count == ""
            else tr("{name}: {count}.", name=name, count=count)
            for name, count in counts.items()
        )
        return sentences(tr("A frequency tree."), *said)


@dataclass(frozen=True)
class Code(Picture):
    """A short program to read. It is never run, and has no targets.

    Args:
        text: The program, whose lines keep their indents.
    """

    text: str
