"""Drawing on a chart, in points from its top left.

Charts have no Axes: making one and its ticks costs more than all the rest of an update.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from dicekit.plots.lettering import fitting_size, fonts_for, shortened, text_width
from dicekit.plots.palette import INK
from dicekit.plots.table import Table

if TYPE_CHECKING:
    from dicekit.plots.figure import Chart

WIDTH, HEIGHT = 600, 420
TYPE, SMALL_TYPE, TITLE_TYPE = 22, 18, 25
MARGIN = 8
BELOW_TITLE = 48
MIDDLE = 0.36  # how far the middle of a digit is above its baseline, in ems

Point = tuple[float, float]
Outline = Sequence[Point]


class Pen(NamedTuple):
    """How one kind of mark looks. With no fill, its outlines are open lines."""

    name: str
    fill: str = ""
    edge: str = ""
    width: float = 0
    fill_opacity: float = 1
    edge_opacity: float = 1


def rectangle(left: float, top: float, right: float, bottom: float) -> Outline:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def dashes(start: Point, end: Point, dash: float = 10) -> list[Outline]:
    """A dashed line that has a dash at each end."""
    parts = 2 * max(1, round(math.dist(start, end) / dash / 2)) + 1
    (x, y), across, down = start, (end[0] - start[0]) / parts, (end[1] - start[1]) / parts
    return [[(x + across * n, y + down * n) for n in (at, at + 1)] for at in range(0, parts, 2)]


class Canvas:
    def __init__(self, title: str, width: float = WIDTH, height: float = HEIGHT) -> None:
        from dicekit.plots.figure import Chart

        self.title, self.width, self.height = title, width, height
        self._chart = Chart(width, height)
        self._write_title()

    def draw(self, pen: Pen, outlines: Iterable[Outline]) -> None:
        """All the outlines as one path, which is far quicker than an artist for each."""
        from matplotlib.patches import PathPatch
        from matplotlib.path import Path

        corners: list[Point] = []
        codes = []
        for outline in outlines:
            corners += outline
            codes += [Path.MOVETO] + [Path.LINETO] * (len(outline) - 1)
            if pen.fill:
                corners.append(outline[0])
                codes.append(Path.CLOSEPOLY)
        if not corners:
            return
        patch = PathPatch(
            Path(corners, codes),
            facecolor=(pen.fill, pen.fill_opacity) if pen.fill else "none",
            edgecolor=(pen.edge, pen.edge_opacity) if pen.edge else "none",
            linewidth=pen.width,
            joinstyle="round",
            label=pen.name,
            transform=self._chart.points,
        )
        self._chart.add_artist(patch)

    def write(
        self,
        name: str,
        text: str,
        at: Point,
        size: float = TYPE,
        align: Literal["left", "center", "right"] = "center",
        *,
        room: float = math.inf,
        colour: str = INK,
        bold: bool = False,
        angle: float = 0,
    ) -> None:
        """Text whose middle is at the height given, cut short if it has not the room."""
        from matplotlib.text import Text

        words = Text(
            at[0],
            at[1] + size * MIDDLE,
            shortened(text, room, size, bold),
            color=colour,
            horizontalalignment=align,
            rotation=angle,
            rotation_mode="anchor",
            usetex=False,
            parse_math=False,
        )
        # One by one, since Artist.set takes several times as long.
        words.set_fontfamily(fonts_for(text))
        words.set_fontsize(size)
        words.set_fontweight("bold" if bold else "normal")
        words.set_label(name)
        words.set_zorder(1)  # the same as a path's, so that marks lie in the order drawn
        words.set_transform(self._chart.points)
        self._chart.add_artist(words)

    def finish(self, description: str, table: Table) -> Chart:
        stop = "" if self.title.endswith((".", "?", "!")) or not self.title else "."
        self._chart.description = f"{self.title}{stop} {description}".strip()
        self._chart.table = table
        return self._chart

    def _write_title(self) -> None:
        room = self.width - 2 * MARGIN
        size = fitting_size([self.title], room, TITLE_TYPE, bold=True)
        if size >= SMALL_TYPE:
            self.write("title", self.title, (MARGIN, 22), size, "left", bold=True)
            return
        first, words = "", self.title.split()
        while words and (not first or text_width(f"{first} {words[0]}", SMALL_TYPE, True) <= room):
            first = f"{first} {words.pop(0)}".strip()
        for line, y in ((first, 12), (" ".join(words), 34)):
            self.write("title", line, (MARGIN, y), SMALL_TYPE, "left", room=room, bold=True)
