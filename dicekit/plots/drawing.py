"""A chart as plain values. A page can show one with no matplotlib."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from dicekit.plots.table import ChartTable

Point = tuple[float, float]
Outline = Sequence[Point]
Align = Literal["left", "center", "right"]


class Pen(NamedTuple):
    """How one kind of mark looks. With no fill, its outlines are open lines."""

    name: str
    fill: str = ""
    edge: str = ""
    width: float = 0
    fill_opacity: float = 1
    edge_opacity: float = 1


class Shapes(NamedTuple):
    pen: Pen
    outlines: Sequence[Outline]


class Words(NamedTuple):
    name: str
    text: str
    at: Point  # on the baseline
    size: float
    align: Align
    colour: str
    bold: bool
    angle: float


@dataclass(frozen=True)
class Drawing:
    """The marks lie in the order given, in points from the top left."""

    width: float
    height: float
    marks: Sequence[Shapes | Words]
    description: str
    table: ChartTable
