"""A chart in a page: the picture, its description for a screen reader, and its numbers."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from dicekit.chance.checks import instance
from dicekit.plots.drawing import Drawing
from dicekit.widgets.panel import Panel

if TYPE_CHECKING:
    from dicekit.plots.figure import Chart


def _drawing_of(chart: Chart | Drawing) -> Drawing:
    if isinstance(chart, Drawing):
        return chart
    from dicekit.plots.figure import Chart

    return instance(chart, Chart, "The chart", "plots.exact_chart(Die(6))").drawing


class ChartView(Panel):
    """A chart that can be swapped for another, in place.

    Args:
        figure: A chart from `dicekit.plots`, such as `exact_chart(Die(6))`.
    """

    template = "chart"

    def __init__(self, figure: Chart) -> None:
        self._drawing = _drawing_of(figure)
        super().__init__()

    def show(self, figure: Chart) -> None:
        """Replace the chart on show with `figure`, another chart from `dicekit.plots`."""
        self._drawing = _drawing_of(figure)
        self.refresh()

    def context(self) -> dict[str, Any]:
        return {"drawing": self._drawing}
