"""A drawing as a plain value, measured before it is put on a page. Lengths are in millimetres.

It is not a chart's `Drawing`, which has a fixed size and leaves its text for the browser to set.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple, TypeAlias

from dicekit.plots.drawing import Point
from dicekit.printables.fonts import POINT, Run, text_width

INK, SOFT, RULE, TINT = "#111111", "#4a4a4a", "#8c8c8c", "#ececec"
LEADING = 1.35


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
    """Text in any script, which is shaped, and made smaller if it is wider than `room`."""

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
        if (width := text_width(str(text), size, bold)) > room:
            size *= room / width
        left = x - align * text_width(str(text), size, bold)
        self.marks.append(Words(left, y, str(text), size, bold, colour))

    def box(
        self, x: float, y: float, width: float, height: float, pen: Pen = PLAIN, corner: float = 0
    ) -> None:
        self.marks.append(Box(x, y, width, height, pen, corner))

    def disc(self, x: float, y: float, radius: float, pen: Pen) -> None:
        self.marks.append(Disc(x, y, radius, pen))

    def stroke(self, points: Iterable[Point], pen: Pen = PLAIN) -> None:
        self.marks.append(Stroke(0, 0, list(points), pen))

    def put(self, other: "Sketch", x: float, y: float) -> None:
        """Draw another sketch here, and grow downwards to hold it."""
        self.marks += [mark._replace(x=mark.x + x, y=mark.y + y) for mark in other.marks]
        self.height = max(self.height, y + other.height)

    def add(self, other: "Sketch", gap: float = 0, x: float = 0) -> None:
        """Draw another sketch below all that is here."""
        self.put(other, x, self.height + (gap if self.height else 0))


def paragraph(text: str, width: float, size: float, lead: str = "", colour: str = INK) -> Sketch:
    """Text broken into lines. `lead` goes first, in bold."""
    sketch, line = Sketch(width), size * POINT * LEADING
    x, y = 0.0, line / 2
    for bold, part in ((True, lead), (False, text)):
        for number, given in enumerate(part.splitlines()):
            for count, words in enumerate(
                _lines(given, width - (0 if number else x), width, size, bold)
            ):
                if number or count:
                    x, y = 0, y + line
                if words:
                    sketch.write(x, y, words, size, bold=bold, colour=colour)
                    x += text_width(f"{words} ", size, bold)
    sketch.height = y + line / 2
    return sketch


def _lines(text: str, room: float, width: float, size: float, bold: bool) -> Iterator[str]:
    line = ""
    for word in text.split(" "):
        longer = f"{line} {word}" if line else word
        if text_width(longer, size, bold) > room and (line or room < width):
            yield line
            longer, room = word, width
        line = longer
    yield line


def side_by_side(parts: Iterable[Sketch], width: float, gap: float, between: float = 3) -> Sketch:
    """Parts from left to right, in as many rows as they need."""
    rows: list[list[Sketch]] = [[]]
    for part in parts:
        if rows[-1] and sum(one.width + gap for one in rows[-1]) + part.width > width:
            rows.append([])
        rows[-1].append(part)
    sketch = Sketch(0)
    for row in filter(None, rows):
        x, top = 0.0, sketch.height + (between if sketch.height else 0)
        tallest = max(part.height for part in row)
        for part in row:
            sketch.put(part, x, top + (tallest - part.height) / 2)
            sketch.width = max(sketch.width, x + part.width)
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
    sketch = Sketch(sum(widths), head + height * len(rows))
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
                sketch.write(*middle, cells[column], size, bold=bold, align=0.5, room=width - 1)
    return sketch
