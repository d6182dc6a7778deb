"""From a function that gives a Drawing to one that gives a Figure."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from inspect import signature
from typing import TYPE_CHECKING, ParamSpec

from dicekit.plots.drawing import Drawing

if TYPE_CHECKING:
    from dicekit.plots.figure import Chart

Given = ParamSpec("Given")


def as_figure(draw: Callable[Given, Drawing]) -> Callable[Given, Chart]:
    @wraps(draw)
    def plot(*values: Given.args, **options: Given.kwargs) -> Chart:
        from dicekit.plots.figure import Chart

        return Chart(draw(*values, **options))

    vars(plot)["__signature__"] = signature(draw).replace(return_annotation="Chart")  # for help()
    return plot
