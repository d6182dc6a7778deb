"""A plain bar chart of counts, for children who are learning to read one."""

from collections.abc import Iterable

from dicekit.language import figures, tr
from dicekit.plots import frame
from dicekit.plots.bar_plot import BarPlot, bar_pens, names_fit
from dicekit.plots.canvas import BELOW_TITLE, HEIGHT, MARGIN, TYPE, WIDTH, Canvas, rectangle
from dicekit.plots.drawing import Drawing
from dicekit.plots.frame import Scale, Ticks
from dicekit.plots.lettering import label, widest
from dicekit.plots.slots import Slots
from dicekit.plots.table import table_of
from dicekit.plots.values import Results, checked_counts
from dicekit.plots.wording import some, tallest

LOWEST_TOP = 5  # so that the first win is not a bar as tall as the chart
ROW = 30
NAME_ROOM = 190


def count_chart(
    counts: Results,
    *,
    title: str = tr("How many?"),
    outcome: str = tr("Name", context="an axis"),
    unit: str = tr("Count", context="an axis"),
) -> Drawing:
    """Return a bar chart of counts. The bars lie on their side if the names need more room.

    Args:
        counts: A dictionary such as `{"Ana": 3, "Ben": 7}`, or a list of results to count.
        title: The chart's heading.
        outcome: What the bars stand for, such as "Player".
        unit: What is counted, such as "Wins".
    """
    given = checked_counts(counts)
    slots = Slots(given)
    heights = slots.gather(given, 0)
    title, outcome, unit = label(title), label(outcome), label(unit)
    if names_fit(slots):
        plot = BarPlot(title, slots, count_ticks(heights.values()), outcome, frame.TOP - 8)
        plot.named_bars(heights, 0.66)
        plot.label_slots()
        canvas = plot.canvas
        at = (MARGIN, BELOW_TITLE + 12)
        canvas.write("unit", unit, at, frame.KEY_TYPE, "left", room=WIDTH - 2 * MARGIN)
    else:
        canvas = _sideways(title, slots, heights, unit)
    rows = [(slots.names[slot], figures(count)) for slot, count in heights.items()]
    description = tr("A bar chart with nothing counted yet.")
    if any(heights.values()):
        most = tallest(list(slots.names.values()), list(heights.values()))
        bars = some([tr("{name} has {count}", name=name, count=n) for name, n in rows])
        description = tr("A bar chart. {bars}. Most: {most}.", bars=bars, most=most)
    return canvas.finish(description, table_of([outcome, unit], rows))


def count_ticks(counts: Iterable[int]) -> Ticks:
    """The lines behind upright bars. Paper has the same, since a solution may speak of them."""
    return frame.whole_ticks(max([LOWEST_TOP, *counts]), 10)


def _sideways(title: str, slots: Slots, counts: dict[int, int], unit: str) -> Canvas:
    top = max([LOWEST_TOP, *counts.values()])
    canvas = Canvas(title, height=max(HEIGHT, BELOW_TITLE + slots.count * ROW + frame.BELOW))
    left = min(NAME_ROOM, widest(slots.names.values(), TYPE - 2)) + 2 * MARGIN
    right = WIDTH - MARGIN - widest([f"{top:,}0"], TYPE) / 2
    ticks, bottom = frame.numbers_along(top, right - left), canvas.height - frame.BELOW
    across = Scale(0, max(ticks), left, right)
    down = Scale(-0.5, slots.count - 0.5, BELOW_TITLE, bottom)
    canvas.draw(frame.GRID, [[(across(n), BELOW_TITLE), (across(n), bottom)] for n in ticks])
    bars = {
        at: rectangle(left, down(at - 0.33), across(n), down(at + 0.33)) for at, n in counts.items()
    }
    for pen, places in bar_pens(slots).items():
        canvas.draw(pen, [bars[at] for at in places])
    for slot, name in slots.names.items():
        canvas.write("side", name, (left - MARGIN, down(slot)), TYPE - 2, "right", room=NAME_ROOM)
    frame.foot(canvas, ticks, across, bottom)
    frame.caption(canvas, unit, across)
    return canvas
