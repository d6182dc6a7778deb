"""An experiment's results, beside the exact chances and the band of ordinary variation."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

from dicekit.chance.checks import true_or_false
from dicekit.chance.spelling import percent_text
from dicekit.language import figures, sentences, tr, trn
from dicekit.plots.band import ordinary_variation
from dicekit.plots.bar_plot import BarPlot
from dicekit.plots.canvas import dashes
from dicekit.plots.drawing import Drawing, Outline, Pen, Point
from dicekit.plots.frame import Entry, block, key, percent_ticks, stroke
from dicekit.plots.lettering import label
from dicekit.plots.palette import INK, ORANGE
from dicekit.plots.slots import Slots
from dicekit.plots.table import ChartTable, table_of
from dicekit.plots.values import Chance, Chances, Results, checked_chances, checked_counts
from dicekit.plots.wording import chance_text, some, tallest

BAND = Pen("band", fill=INK, fill_opacity=0.14)
BAND_EDGE = Pen("band-edge", edge=INK, width=1.5, edge_opacity=0.75)
EXACT = Pen("exact", edge=INK, width=3.5)
OUTSIDE = Pen("outside", fill=ORANGE)
LEVEL = 0.7  # the share of a slot across which the band and the exact line are level


@dataclass(frozen=True)
class Tallied:
    """By slot. The chances and the ranges are empty while they are not on show."""

    names: dict[int, str]
    counts: dict[int, int]
    chances: dict[int, Chance]
    ranges: dict[int, tuple[int, int]]
    trials: int

    def share(self, count: int) -> Fraction:
        return Fraction(count, self.trials or 1)

    def is_ordinary(self, slot: int) -> bool:
        low, high = self.ranges[slot]
        return low <= self.counts[slot] <= high

    def top(self, slot: int) -> float:
        """The height of all that is drawn in a slot."""
        count = max(self.counts[slot], *self.ranges.get(slot, (0, 0)))
        return float(max(self.share(count), self.chances.get(slot, 0)))


def observed_chart(
    observed: Results,
    exact: Chances | None = None,
    *,
    band: bool = True,
    title: str = tr("What happened"),
    outcome: str = tr("Outcome"),
) -> Drawing:
    """Return a bar chart of how often each outcome came, beside its exact chance if given.

    Args:
        observed: A list of results, or a dictionary of each outcome's count.
        exact: A `Die`, a `Distribution`, or a dictionary of each outcome's chance.
        band: Whether to draw the band of ordinary variation around the exact chances.
        title: The chart's heading.
        outcome: What the bars stand for, written below them.
    """
    counts = checked_counts(observed)
    chances = {} if exact is None else checked_chances(exact, whole=True)
    slots, trials = Slots(chances, counts), sum(counts.values())
    none: Chance = Fraction(0)
    by_slot = slots.gather(chances, none) if chances else {}
    has_band = true_or_false(band, "band") and chances and trials
    ranges = ordinary_variation(by_slot, trials) if has_band else {}
    tallied = Tallied(slots.names, slots.gather(counts, 0), by_slot, ranges, trials)

    top = max(map(tallied.top, slots.names), default=0)
    ticks = percent_ticks(top or 1)
    caption = trn("{outcome} ({n} trial)", "{outcome} ({n} trials)", trials, outcome=label(outcome))
    plot = BarPlot(label(title), slots, ticks, caption)
    _draw(plot, tallied)
    plot.label_slots()
    return plot.canvas.finish(_description(tallied), _table(tallied, label(outcome)))


def _diamond(x: float, y: float, reach: float = 10) -> Outline:
    return [(x, y - reach), (x + reach, y), (x, y + reach), (x - reach, y)]


def _draw_band(plot: BarPlot, tallied: Tallied) -> None:
    """One ribbon from side to side, since a box for each outcome would pass for more bars."""
    low, high = (_band_edge(plot, tallied, end) for end in (0, 1))
    plot.canvas.draw(BAND, [[*high, *reversed(low)]])
    stretches = [*pairwise(low), *pairwise(high)]
    plot.canvas.draw(BAND_EDGE, [dash for ends in stretches for dash in dashes(*ends, 5)])


def _band_edge(plot: BarPlot, tallied: Tallied, end: int) -> list[Point]:
    points = [
        (plot.across(slot + side * LEVEL / 2), plot.up(float(tallied.share(counts[end]))))
        for slot, counts in sorted(tallied.ranges.items())
        for side in (-1, 1)
    ]
    return [(plot.across.start, points[0][1]), *points, (plot.across.end, points[-1][1])]


def _draw(plot: BarPlot, tallied: Tallied) -> None:
    canvas, share = plot.canvas, tallied.share
    shares: dict[int, Chance] = {slot: share(n) for slot, n in tallied.counts.items()}
    ranges, chances = tallied.ranges.items(), tallied.chances.items()
    pen, *more = plot.named_bars(shares, 0.52)
    if ranges:
        _draw_band(plot, tallied)
    canvas.draw(EXACT, [plot.box(slot, 0, chance, LEVEL)[:2] for slot, chance in chances])
    outside = [slot for slot in tallied.ranges if not tallied.is_ordinary(slot)]
    tops = [(plot.across(slot), plot.up(tallied.top(slot)) - 14) for slot in outside]
    canvas.draw(OUTSIDE, [_diamond(x, y, min(10, max(5, plot.slot_width / 2))) for x, y in tops])
    counts = {slot: figures(n) for slot, n in tallied.counts.items()}
    # The scale is in percent, so the key must say what a bare number is.
    is_counted = tallied.trials and not chances and plot.label_bars(counts, shares)
    observed = tr("Observed, with each count above its bar") if is_counted else tr("Observed")
    entries = [
        (Entry(observed, pen, block, more), True),
        (Entry(tr("Exact"), EXACT, stroke), chances),
        (Entry(tr("Ordinary variation"), BAND, block), ranges),
        (Entry(tr("Outside"), OUTSIDE, lambda x, y: [_diamond(x + 12, y)]), outside),
    ]
    key(canvas, [entry for entry, is_drawn in entries if is_drawn])


def _description(tallied: Tallied) -> str:
    if not tallied.trials:
        return tr("A bar chart with no trials yet.")
    counts = list(tallied.counts.values())
    return sentences(
        trn("A bar chart of {n} trial.", "A bar chart of {n} trials.", tallied.trials),
        tr(
            "Most often: {outcomes}, at {share}.",
            outcomes=tallest(list(tallied.names.values()), counts),
            share=percent_text(tallied.share(max(counts))),
        ),
        tr("A line across each bar marks its exact chance.") if tallied.chances else "",
        _against_the_band(tallied) if tallied.ranges else "",
    )


def _against_the_band(tallied: Tallied) -> str:
    outside = [name for slot, name in tallied.names.items() if not tallied.is_ordinary(slot)]
    if outside:
        return tr("Outside the band of ordinary variation: {outcomes}.", outcomes=some(outside))
    return tr("Every bar is inside the band of ordinary variation.")


def _table(tallied: Tallied, outcome: str) -> ChartTable:
    counts, ranges = tallied.counts.values(), tallied.ranges
    shares = [percent_text(tallied.share(n)) if tallied.trials else "–" for n in counts]
    columns = {
        tr("Count", context="an axis"): [figures(count) for count in counts],
        tr("Observed"): shares,
        tr("Exact"): [chance_text(chance) for chance in tallied.chances.values()],
        tr("Ordinary counts"): [tr("{low} to {high}", low=a, high=b) for a, b in ranges.values()],
        tr("Inside"): [tr("yes") if tallied.is_ordinary(slot) else tr("no") for slot in ranges],
    }
    filled = {heading: cells for heading, cells in columns.items() if cells}
    rows = zip(tallied.names.values(), *filled.values(), strict=True)
    return table_of([outcome, *filled], rows)
