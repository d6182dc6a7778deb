"""A drawing as a plain value, measured before it is put on a page. Lengths are in millimetres.

It is not a chart's `Drawing`, which has a fixed size and leaves its text for the browser to set.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple, TypeAlias

from dicekit.language import figures
from dicekit.language.languages import language
from dicekit.language.numbers import with_sums_isolated
from dicekit.plots.drawing import Point
from dicekit.printables.fonts import POINT, RIGHT_TO_LEFT_MARK, Run
from dicekit.printables.lines import lines_of, text_width

INK, SOFT, RULE, TINT = "#111111", "#4a4a4a", "#8c8c8c", "#ececec"
LEADING = 1.35
_ARABIC = re.compile("[\u0600-\u06ff]")


class Pen(NamedTuple):
    edge: str = INK
    fill: str = ""
    width: float = 0.3
    dashed: bool = False


PLAIN, FAINT = Pen(), Pen(RULE, width=0.2)


def solid(colour: str) -> Pen:
    return Pen("", colour)


class Words(NamedTuple):
    """`y` is the middle of a capital letter."""

    x: float
    y: float
    text: str
    size: float
    bold: bool
    colour: str


class Name(NamedTuple):
    """A learner's name, which is made smaller if it is wider than `room`."""

    x: float
    y: float
    runs: Sequence[Run]
    size: float
    room: float


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    pen: Pen
    corner: float


class Disc(NamedTuple):
    x: float
    y: float
    radius: float
    pen: Pen


class Stroke(NamedTuple):
    """A filled pen closes it."""

    x: float
    y: float
    points: Sequence[Point]
    pen: Pen


Mark: TypeAlias = Words | Name | Box | Disc | Stroke


@dataclass
class Sketch:
    width: float
    height: float = 0
    marks: list[Mark] = field(default_factory=list)

    def write(
        self,
        x: float,
        y: float,
        text: object,
        size: float,
        *,
        bold: bool = False,
        align: float = 0,
        colour: str = INK,
        room: float = inf,
    ) -> None:
        """`align` is 0 for left, 0.5 for the centre and 1 for right. Text shrinks to its `room`."""
        words = _as_printed(text)
        if (width := text_width(words, size, bold)) > room:
            size, width = size * room / width, room
        left = self._left(x - align * width, width)
        self.marks.append(Words(left, y, _opening(words) + words, size, bold, colour))

    def name(self, x: float, y: float, runs: Sequence[Run], size: float, room: float) -> None:
        self.marks.append(Name(self._left(x, room), y, runs, size, room))

    def box(
        self, x: float, y: float, width: float, height: float, pen: Pen = PLAIN, corner: float = 0
    ) -> None:
        self.marks.append(Box(self._left(x, width), y, width, height, pen, corner))

    def disc(self, x: float, y: float, radius: float, pen: Pen) -> None:
        self.marks.append(Disc(self._left(x), y, radius, pen))

    def stroke(self, points: Iterable[Point], pen: Pen = PLAIN) -> None:
        self.marks.append(Stroke(0, 0, [(self._left(x), y) for x, y in points], pen))

    def put(self, other: "Sketch", x: float, y: float) -> None:
        """Draw another sketch here, and grow downwards to hold it."""
        left = self._left(x, other.width)
        self.marks += [mark._replace(x=mark.x + left, y=mark.y + y) for mark in other.marks]
        self.height = max(self.height, y + other.height)

    def add(self, other: "Sketch", gap: float = 0, x: float = 0) -> None:
        """Draw another sketch below all that is here."""
        self.put(other, x, self.height + (gap if self.height else 0))

    def _left(self, x: float, width: float = 0) -> float:
        """Where the left edge goes of something that starts at `x`."""
        return x


class Flow(Sketch):
    """A sketch that is laid out from the side where reading starts, so Arabic mirrors it.

    What is put in it moves, but is not itself turned round. Its width must be known from the first.
    """

    def _left(self, x: float, width: float = 0) -> float:
        return self.width - x - width if language().is_right_to_left else x


def _as_printed(text: object) -> str:
    return with_sums_isolated(str(figures(text) if isinstance(text, float) else text), language())


def _opening(words: str) -> str:
    """What makes a line of these words read from the right, even if it starts with a sum."""
    return RIGHT_TO_LEFT_MARK if language().is_right_to_left and _ARABIC.search(words) else ""


def width_of(text: object, size: float, bold: bool = False) -> float:
    return text_width(_as_printed(text), size, bold)


def paragraph(text: str, width: float, size: float, lead: str = "", colour: str = INK) -> Sketch:
    """Text broken into lines. `lead` goes first, in bold."""
    sketch, line = Flow(width), size * POINT * LEADING
    x, y = 0.0, line / 2
    for bold, part in ((True, lead), (False, text)):
        for number, given in enumerate(_as_printed(part).splitlines()):
            for count, words in enumerate(lines_of(given, width, size, bold, 0 if number else x)):
                if number or count:
                    x, y = 0, y + line
                if words:
                    sketch.write(x, y, _opening(given) + words, size, bold=bold, colour=colour)
                    x += text_width(words, size, bold) + text_width(" ", size, bold)
    sketch.height = y + line / 2
    return sketch


def side_by_side(parts: Iterable[Sketch], width: float, gap: float, between: float = 3) -> Sketch:
    """Parts in the order of reading, in as many rows as they need."""
    rows: list[list[Sketch]] = [[]]
    for part in parts:
        if rows[-1] and sum(one.width + gap for one in rows[-1]) + part.width > width:
            rows.append([])
        rows[-1].append(part)
    sketch = Flow(max(0, *(sum(one.width + gap for one in row) - gap for row in rows)))
    for row in filter(None, rows):
        x, top = 0.0, sketch.height + (between if sketch.height else 0)
        tallest = max(part.height for part in row)
        for part in row:
            sketch.put(part, x, top + (tallest - part.height) / 2)
            x += part.width + gap
    return sketch


def table(
    headings: Sequence[object],
    rows: Sequence[Sequence[object]],
    widths: Sequence[float],
    height: float,
    size: float,
) -> Sketch:
    """Headings and the first column are bold. An empty cell is room to write."""
    head = size * POINT * 2 if headings else 0
    sketch = Flow(sum(widths), head + height * len(rows))
    lines = [
        (headings, 0.0, head),
        *((row, head + n * height, height) for n, row in enumerate(rows)),
    ]
    for number, (cells, y, tall) in enumerate(lines):
        for column, width in enumerate(widths if tall else ()):
            x = sum(widths[:column])
            sketch.box(x, y, width, tall, Pen(SOFT, "" if number else TINT, 0.25))
            if column < len(cells) and str(cells[column]):
                bold = not (number and column)
                middle = x + width / 2, y + tall / 2
                sketch.write(*middle, cells[column], size, bold=bold, align=0.5, room=width - 2)
    return sketch
