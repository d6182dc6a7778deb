"""The Figure that every chart is. This imports matplotlib, so import it only on use."""

from matplotlib.figure import Figure
from matplotlib.transforms import Affine2D

from dicekit.plots.inline_svg import inline_svg
from dicekit.plots.palette import WHITE
from dicekit.plots.table import Table


class Chart(Figure):
    """A Figure that can also be read: it has a `description`, and a `table` of its numbers."""

    description: str
    table: Table

    def __init__(self, width: float, height: float) -> None:
        super().__init__(figsize=(width / 72, height / 72), facecolor=WHITE)
        self.set_layout_engine("none")
        self.width, self.height = width, height
        # Marks are placed in points from the top left, as in SVG.
        self.points = Affine2D().scale(1 / width, -1 / height).translate(0, 1) + self.transFigure

    def _repr_html_(self) -> str:
        return (
            f'<div style="max-width:46em;overflow-x:auto">{inline_svg(self)}</div>'
            '<details><summary style="padding:14px 0;cursor:pointer">Show the numbers</summary>'
            f"{self.table._repr_html_()}</details>"
        )

    def __repr__(self) -> str:
        return f"<Chart: {getattr(self, 'description', '')}>"
