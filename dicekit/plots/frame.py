"""What surrounds the marks: scales, gridlines, the caption and the key."""

import math
from collections.abc import Callable, Mapping, Sequence
from itertools import count
from typing import NamedTuple

from dicekit.language import figures
from dicekit.plots.canvas import BELOW_TITLE, MARGIN, TYPE, Canvas, rectangle
from dicekit.plots.drawing import Outline, Pen
from dicekit.plots.lettering import shortened, text_width, widest
from dicekit.plots.palette import INK

GRID = Pen("grid", edge=INK, width=1, edge_opacity=0.28)
AXIS = Pen("axis", edge=INK, width=2)
KEY_TYPE, SMALLEST_KEY_TYPE = 19, 17
SAMPLE = 22  # the width of a sample in the key
LEFT, TOP = 78, 98  # of the plot, with a key above it
BELOW = 66  # room for the labels and the caption

Ticks = Mapping[float, str]


class Scale(NamedTuple):
    """From values to points along one side of the plot."""

    low: float
    high: float
    start: float
    end: float

    def __call__(self, value: float) -> float:
        share = (value - self.low) / (self.high - self.low)
        return self.start + share * (self.end - self.start)


def round_step(least: float) -> int:
    """The first of 1, 2, 5, 10, 20, 50 and so on that is large enough."""
    steps = (int(first * 10**power) for power in count() for first in (1, 2, 5))
    return next(step for step in steps if step >= least)


def whole_ticks(top: int, most: int) -> Ticks:
    step = round_step(top / most)
    return {n: figures(n) for n in range(0, max(top, 1) + step, step)}


def percent_ticks(top: float) -> Ticks:
    hundredths = whole_ticks(min(10_000, max(5, math.ceil(top * 10_000 - 1e-6))), 6)
    return {n / 10_000: figures(f"{n / 100:g}%") for n in hundredths}


def side_scale(canvas: Canvas, ticks: Ticks, across: Scale, top: float, bottom: float) -> Scale:
    """Draw the gridlines and their numbers, and return the scale that they show."""
    up = Scale(0, max(ticks), bottom, top)
    canvas.draw(GRID, [[(across.start, up(tick)), (across.end, up(tick))] for tick in ticks])
    for tick, text in ticks.items():
        canvas.write("side", text, (across.start - 8, up(tick)), TYPE - 2, "right")
    return up


def foot(canvas: Canvas, ticks: Ticks, across: Scale, bottom: float, size: float = TYPE) -> None:
    """The line along the bottom, and the labels below it."""
    notches = [[(across(tick), bottom), (across(tick), bottom + 6)] for tick in ticks]
    canvas.draw(AXIS, [[(across.start, bottom), (across.end, bottom)], *notches])
    for tick, text in ticks.items():
        canvas.write("foot", text, (across(tick), bottom + 21), size)


def numbers_along(last: int, length: float) -> Ticks:
    """As many round numbers from 0 as fit side by side, ending at or after the last."""
    return whole_ticks(last, max(1, min(10, int(length / (widest([f"{last:,}0"], TYPE) + 10)))))


def caption(canvas: Canvas, text: str, across: Scale) -> None:
    middle = (across.start + across.end) / 2
    room = 2 * (min(middle, canvas.width - middle) - MARGIN)
    canvas.write("caption", text, (middle, canvas.height - 16), KEY_TYPE, room=room)


class Entry(NamedTuple):
    """One thing in the key. `sample` gives its outlines, from its left edge and its middle.

    With `more` pens, the sample is cut across into an equal part for each pen.
    """

    text: str
    pen: Pen
    sample: Callable[[float, float], list[Outline]]
    more: Sequence[Pen] = ()


def block(x: float, y: float) -> list[Outline]:
    return [rectangle(x, y - 9, x + SAMPLE, y + 9)]


def stroke(x: float, y: float) -> list[Outline]:
    return [[(x, y), (x + SAMPLE, y)]]


def _draw_sample(canvas: Canvas, entry: Entry, x: float, y: float) -> None:
    pens = [entry.pen, *entry.more]
    for place, pen in enumerate(pens):
        part = [
            [(x + (across - x + place * SAMPLE) / len(pens), down) for across, down in outline]
            for outline in entry.sample(x, y)
        ]
        canvas.draw(pen._replace(name="key"), part)


def key(canvas: Canvas, entries: Sequence[Entry]) -> None:
    x, y, sample, gap = float(MARGIN), BELOW_TITLE + 12, 28, 14
    room = canvas.width - 2 * MARGIN - len(entries) * (sample + gap) + gap
    size = min(KEY_TYPE, room / (sum(text_width(entry.text, 1) for entry in entries) or 1))
    fits = size >= SMALLEST_KEY_TYPE
    size = size if fits else KEY_TYPE
    for entry in entries:
        text = entry.text if fits else shortened(entry.text, room / len(entries), size)
        _draw_sample(canvas, entry, x, y)
        canvas.write("key", text, (x + sample, y), size, "left")
        x += sample + text_width(text, size) + gap
