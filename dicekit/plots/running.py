"""A running frequency: the share of hits so far, trial after trial."""

import math
from collections.abc import Iterable
from contextlib import suppress
from fractions import Fraction
from typing import Any

from dicekit.chance.spelling import percent_text
from dicekit.language import figures, sentences, tr
from dicekit.plots import frame
from dicekit.plots.canvas import HEIGHT, WIDTH, Canvas, dashes, rectangle
from dicekit.plots.drawing import Drawing, Pen
from dicekit.plots.frame import Entry, Scale, Ticks
from dicekit.plots.lettering import label
from dicekit.plots.palette import BLUE, INK
from dicekit.plots.table import table_of
from dicekit.plots.values import Chance, checked_chance, result_list
from dicekit.plots.wording import chance_text

MOST_POINTS = 200
LINE = Pen("line", edge=BLUE, width=3.5)
EXACT = Pen("exact", edge=INK, width=2.5)
RIGHT = WIDTH - 58


def running_chart(
    hits: Iterable[Any], exact: Chance | None = None, *, title: str = tr("The share so far")
) -> Drawing:
    """Return a line chart of the share of hits so far. A long run is drawn on a scale of tens.

    Args:
        hits: True or False for each trial, in order.
        exact: The exact chance of a hit, which is drawn as a dashed line.
        title: The chart's heading.
    """
    so_far = _hits_so_far(hits)
    chance = None if exact is None else checked_chance(exact, "The exact chance")
    trials = max(so_far, default=0)
    is_long = trials > MOST_POINTS
    ticks = _tens(trials) if is_long else frame.numbers_along(max(trials, 10), RIGHT - frame.LEFT)
    canvas, bottom = Canvas(label(title)), HEIGHT - frame.BELOW
    across = Scale(0, max(ticks), frame.LEFT, RIGHT)
    up = frame.side_scale(canvas, frame.percent_ticks(1), across, frame.TOP - 8, bottom)
    frame.foot(canvas, {at: text for at, text in ticks.items() if text}, across, bottom, 19)
    caption = tr("Trials (the scale grows by tens)") if is_long else tr("Trials")
    frame.caption(canvas, caption, across)

    line = [(across(math.log10(n) if is_long else n), up(hit / n)) for n, hit in so_far.items()]
    canvas.draw(LINE, [line])
    canvas.draw(
        Pen("end", fill=BLUE), [rectangle(x - 5, y - 5, x + 5, y + 5) for x, y in line[-1:]]
    )
    rows = [(figures(n), figures(hit), percent_text(Fraction(hit, n))) for n, hit in so_far.items()]
    observed, description = tr("Observed"), tr("A line chart with no trials yet.")
    if rows:
        _, count, share = rows[-1]
        observed = tr("Observed {share}", share=share)
        description = tr(
            "A line chart of the share of hits so far. "
            "It ends at {hits} out of {trials}, which is {share}.",
            hits=count,
            trials=trials,
            share=share,
        )
    entries = [Entry(observed, LINE, frame.stroke)]
    if chance is not None:
        canvas.draw(EXACT, dashes((across.start, up(float(chance))), (RIGHT, up(float(chance)))))
        exactly = tr("Exact {chance}", chance=percent_text(chance))
        entries.append(Entry(exactly, EXACT, lambda x, y: dashes((x, y), (x + 22, y))))
        ending = tr("The exact chance is {chance}.", chance=chance_text(chance))
        description = sentences(description, ending)
    frame.key(canvas, entries)
    headings = [tr("Trials"), tr("Hits"), tr("Share", context="a part of a whole")]
    return canvas.finish(description, table_of(headings, rows))


def _hits_so_far(hits: object) -> dict[int, int]:
    """The hits after each number of trials that is drawn."""
    import numpy as np

    given, flags = result_list(hits), None
    with suppress(ValueError):  # a list of lists of different lengths
        flags = np.asarray(given)
    is_flat = flags is not None and flags.ndim == 1 and flags.dtype.kind in "biuf"
    if flags is None or not is_flat or not ((flags == 0) | (flags == 1)).all():
        raise ValueError("Give True or False for each trial, like [roll == 6 for roll in rolls].")
    stops = list(range(1, min(len(flags), MOST_POINTS) + 1))
    if len(flags) > MOST_POINTS:
        spread = np.geomspace(1, len(flags), MOST_POINTS - 10).round().astype(int).tolist()
        stops = sorted({*spread, *(10**power for power in range(len(str(len(flags)))))})
    total, totals = 0, {}
    for start, stop in zip([0, *stops], stops, strict=False):
        totals[stop] = total = total + int(np.count_nonzero(flags[start:stop]))
    return totals


def _tens(trials: int) -> Ticks:
    """1, 10, 100 and so on. Where they would crowd, every other one is left blank."""
    last = len(str(trials - 1))
    return {n: "" if last > 5 and (last - n) % 2 else figures(10**n) for n in range(last + 1)}
