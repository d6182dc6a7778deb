"""Drawing on a chart, in points from its top left.

Charts have no Axes: making one and its ticks costs more than all the rest of an update.
"""

import math
from collections.abc import Iterable

from dicekit.language import sentences
from dicekit.language.languages import language
from dicekit.plots.drawing import Align, Drawing, Outline, Pen, Point, Shapes, Words
from dicekit.plots.lettering import fitting_size, in_two_lines, shortened
from dicekit.plots.palette import INK
from dicekit.plots.table import ChartTable
from dicekit.plots.wording import as_sentence

WIDTH, HEIGHT = 600, 420
TYPE, SMALL_TYPE, TITLE_TYPE = 22, 18, 25
MARGIN = 8
BELOW_TITLE = 48
MIDDLE = 0.36  # how far the middle of a digit is above its baseline, in ems


def rectangle(left: float, top: float, right: float, bottom: float) -> Outline:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def dashes(start: Point, end: Point, dash: float = 10) -> list[Outline]:
    """A dashed line that has a dash at each end."""
    parts = 2 * max(1, round(math.dist(start, end) / dash / 2)) + 1
    (x, y), across, down = start, (end[0] - start[0]) / parts, (end[1] - start[1]) / parts
    return [[(x + across * n, y + down * n) for n in (at, at + 1)] for at in range(0, parts, 2)]


class Canvas:
    def __init__(self, title: str, width: float = WIDTH, height: float = HEIGHT) -> None:
        self.title, self.width, self.height = title, width, height
        self._marks: list[Shapes | Words] = []
        self._write_title()

    def draw(self, pen: Pen, outlines: Iterable[Outline]) -> None:
        if drawn := [list(outline) for outline in outlines if outline]:
            self._marks.append(Shapes(pen, drawn))

    def write(
        self,
        name: str,
        text: str,
        at: Point,
        size: float = TYPE,
        align: Align = "center",
        *,
        room: float = math.inf,
        colour: str = INK,
        bold: bool = False,
        angle: float = 0,
    ) -> None:
        """Text whose middle is at the height given, cut short if it has not the room."""
        text, at = shortened(text, room, size, bold), (at[0], at[1] + size * MIDDLE)
        self._marks.append(Words(name, text, at, size, align, colour, bold, angle))

    def finish(self, description: str, table: ChartTable) -> Drawing:
        description = sentences(as_sentence(self.title), description)
        return Drawing(self.width, self.height, self._marks, description, table)

    def _write_title(self) -> None:
        room, is_mirrored = self.width - 2 * MARGIN, language().is_right_to_left
        x = self.width - MARGIN if is_mirrored else MARGIN
        align: Align = "right" if is_mirrored else "left"
        size = fitting_size([self.title], room, TITLE_TYPE, bold=True)
        if size >= SMALL_TYPE:
            self.write("title", self.title, (x, 22), size, align, bold=True)
            return
        lines = in_two_lines(self.title, room, SMALL_TYPE, bold=True)
        for line, y in zip(lines, (12, 34), strict=True):
            self.write("title", line, (x, y), SMALL_TYPE, align, room=room, bold=True)
