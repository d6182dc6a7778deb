"""The check of a learner's matplotlib chart, which reads the bars that it drew."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

from dicekit.course.code_the_dice.checks import Function
from dicekit.course.code_the_dice.report import Report, Wrong, call_text
from dicekit.language import tr

SAMPLES = ([12, 15, 12, 3, 18, 12, 15], [9, 9, 14])


@contextmanager
def _unseen_figures() -> Iterator[list[Any]]:
    """Gives a list that, afterwards, has the axes of all that pyplot drew. None of it is shown."""
    pyplot: Any = import_module("matplotlib.pyplot")  # only now, and only in a learner's notebook
    before, show, drawn = {*pyplot.get_fignums()}, pyplot.show, list[Any]()
    pyplot.show = lambda *_, **__: None
    try:
        pyplot.figure()
        yield drawn
    finally:
        pyplot.show = show
        for number in {*pyplot.get_fignums()} - before:
            drawn += pyplot.figure(number).axes
            pyplot.close(number)


def _bars_on(axes: Any) -> Counter[int]:
    # A bar is read by its label, since one named "12" need not stand at 12.
    labels = (one for one in axes.get_xticklabels() if one.get_text().isdecimal())
    named = {round(one.get_position()[0] - 0.01): int(one.get_text()) for one in labels}
    heights = Counter[int]()
    for bar in (bar for group in axes.containers for bar in getattr(group, "patches", ())):
        at = round(bar.get_x() + bar.get_width() / 2 - 0.01)  # A histogram's may end in a half.
        at = named.get(at, at)
        heights[at] = max(heights[at], bar.get_height())
    return +heights


def check_chart(chart: Function) -> Report:
    for scores in SAMPLES:
        with _unseen_figures() as drawn:
            chart([*scores])
        call = call_text("chart", scores)
        if not (with_bars := [axes for axes in drawn if _bars_on(axes)]):
            raise Wrong(
                tr(
                    "`{call}` drew no bars. `plt.bar(12, 3)` draws one at 12, of height 3.",
                    call=call,
                )
            )
        bars, counts = _bars_on(axes := with_bars[-1]), Counter(scores)
        for score in (score for score in (*counts, *bars) if bars[score] != counts[score]):
            raise Wrong(
                tr(
                    "In `{call}`, the bar at {score} should have height {right}, but it has "
                    "height {height}.",
                    call=call,
                    score=score,
                    right=counts[score],
                    height=f"{bars[score]:g}",
                )
            )
        if not (axes.get_xlabel().strip() and axes.get_ylabel().strip()):
            raise Wrong(
                tr("The bars are right. Now name both axes: `plt.xlabel` and `plt.ylabel`.")
            )
    return Report(tr("Each bar has the right height, and both axes have names."), passed=True)
