"""What a kernel can load before it knows whose it will be. None of it starts a thread."""

import os
import sys
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module

KERNEL_MODULES = (
    "ipykernel.kernelapp",
    "ipykernel.debugger",
    "IPython.core.completerlib",
    "IPython.extensions.storemagic",
    "dicekit.widgets",
)


def load_kernel() -> None:
    # matplotlib reads this on import, and a kernel would set it too late.
    os.environ.setdefault("MPLBACKEND", "module://matplotlib_inline.backend_inline")
    # A class has more kernels than the laptop has cores, so more threads would only get in the way.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    sys.modules["debugpy"] = None  # type: ignore[assignment]  # a live page has no debugger
    for module in KERNEL_MODULES:
        import_module(module)


def _load_lesson(name: str) -> None:
    from dicekit.course.outline import outline_of

    import_module(f"dicekit.widgets.activities.{outline_of(name).package}")


def everything_else() -> Iterator[Callable[[], object]]:
    """Short steps, so that a page which comes early need not wait for them all."""
    from dicekit.course.outline import LESSONS, START
    from dicekit.widgets.markup import template_loaders

    yield from (partial(_load_lesson, name) for name in (START, *(one.name for one in LESSONS)))
    yield from template_loaders()
    yield partial(import_module, "numpy.random")
    yield _draw_a_chart
    yield partial(import_module, "matplotlib.figure")  # for a board of the learner's own


def _draw_a_chart() -> None:
    from dicekit import Die
    from dicekit.plots import drawings
    from dicekit.widgets.chart import chart_html

    chart_html(drawings.observed_chart({1: 1, 2: 1}, Die(2)))
