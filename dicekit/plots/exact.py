"""Exact chances as bars: one distribution, or two side by side."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from dicekit.chance.checks import plain, shown, true_or_false
from dicekit.chance.spelling import percent_text
from dicekit.language import sentences, tr
from dicekit.plots.bar_plot import BAR, BarPlot, painted
from dicekit.plots.canvas import MARGIN, dashes
from dicekit.plots.drawing import Drawing, Outline, Pen
from dicekit.plots.frame import KEY_TYPE, TOP, Entry, block, key, percent_ticks
from dicekit.plots.lettering import label, text_width
from dicekit.plots.looks import named_paints
from dicekit.plots.palette import INK, ORANGE
from dicekit.plots.slots import Slots
from dicekit.plots.table import table_of
from dicekit.plots.values import (
    Chance,
    Chances,
    check_total,
    checked_chances,
    checked_mapping,
    is_number,
)
from dicekit.plots.wording import chance_text, number_text, tallest

MEAN = Pen("mean", edge=INK, width=3)
# Hollow against solid tells the two apart without colour.
HOLLOW = Pen("hollow bar", fill=ORANGE, edge=ORANGE, width=2, fill_opacity=0.15)
NONE: Chance = Fraction(0)


def exact_chart(
    exact: Chances,
    *,
    mean: bool | Chance = False,
    title: str = tr("Exact chances"),
    outcome: str = tr("Outcome"),
) -> Drawing:
    """Return a bar chart of each outcome's exact chance.

    Args:
        exact: A `Die`, a `Distribution`, or a dictionary of each outcome's chance.
        mean: True works out the mean and marks it. A number is marked as the mean.
        title: The chart's heading.
        outcome: What the bars stand for, written below them.
    """
    chances = checked_chances(exact, whole=False)
    slots = Slots(chances)
    marked = _marked_mean(plain(mean), chances, slots)
    heights = slots.gather(chances, NONE)
    ticks = percent_ticks(float(max(heights.values())))
    plot = BarPlot(label(title), slots, ticks, label(outcome), TOP - 12)
    plot.named_bars(heights, 0.76)
    description = tr(
        "A bar chart of exact chances. Likeliest: {likeliest}.",
        likeliest=_likeliest(slots, heights),
    )
    rows = [[slots.names[slot], chance_text(chance)] for slot, chance in heights.items()]
    if marked is None:
        plot.label_bars({slot: percent_text(chance) for slot, chance in heights.items()}, heights)
    else:
        _mark_mean(plot, plot.across(slots.place(float(marked))), _mean_label(marked))
        description = sentences(description, tr("The mean is {mean}.", mean=number_text(marked)))
        rows.append([tr("Mean"), number_text(marked)])
    plot.label_slots()
    return plot.canvas.finish(description, table_of([label(outcome), tr("Chance")], rows))


def comparison_chart(
    distributions: Mapping[Any, Chances],
    *,
    mean: bool = False,
    title: str = tr("Exact chances"),
    outcome: str = tr("Outcome"),
) -> Drawing:
    """Return a bar chart of two sets of exact chances, the first hollow and the second solid.

    Args:
        distributions: The two by name, such as `{"Before": Die(6), "After": Die(8)}`.
        mean: Whether to mark the mean of each.
        title: The chart's heading.
        outcome: What the bars stand for, written below them.
    """
    example = '{"Before": Die(6), "After": Die(8)}'
    given = checked_mapping(distributions, "The distributions", example, 2)
    if len(given) != 2:
        raise ValueError(f"Give two distributions to compare, like {example}.")
    names = [label(name) for name in given]
    both = [checked_chances(exact, whole=False) for exact in given.values()]
    slots = Slots(*both)
    means = [_mean(chances, slots) for chances in both] if true_or_false(mean, "mean") else []
    heights = [slots.gather(chances, NONE) for chances in both]
    ticks = percent_ticks(float(max(max(side.values()) for side in heights)))
    plot = BarPlot(label(title), slots, ticks, label(outcome), TOP + (24 if means else 0))
    hollow, solid = _pens_for(names)
    plot.bars(hollow._replace(width=min(2, plot.slot_width / 10)), heights[0], 0.36, -0.21)
    plot.bars(solid, heights[1], 0.42, 0.21)
    key(plot.canvas, [Entry(names[0], hollow, block), Entry(names[1], solid, block)])
    _mark_both_means(plot, slots, means, (hollow, solid))
    plot.label_slots()

    rows = [
        [name, *(chance_text(side[at]) for side in heights)] for at, name in slots.names.items()
    ]
    said = [tr("A bar chart of two sets of exact chances.")]
    for side, name in enumerate(names):
        said.append(
            _summary(name, _likeliest(slots, heights[side]), means[side] if means else None)
        )
    if means:
        rows.append([tr("Mean"), *map(number_text, means)])
    return plot.canvas.finish(sentences(*said), table_of([label(outcome), *names], rows))


def _pens_for(names: list[str]) -> tuple[Pen, Pen]:
    if not (paints := named_paints(names)):
        return HOLLOW, BAR
    first, second = (paints[name] for name in names)
    return HOLLOW._replace(fill=first, edge=first), painted(second)


def _likeliest(slots: Slots, heights: Mapping[int, Chance]) -> str:
    chances = list(heights.values())
    names = tallest(list(slots.names.values()), chances)
    return tr("{outcomes}, at {chance}", outcomes=names, chance=percent_text(max(chances)))


def _summary(name: str, likeliest: str, mean: Chance | None) -> str:
    if mean is None:
        return tr("Likeliest for {name}: {likeliest}.", name=name, likeliest=likeliest)
    return tr(
        "Likeliest for {name}: {likeliest}, and the mean is {mean}.",
        name=name,
        likeliest=likeliest,
        mean=number_text(mean),
    )


def _mean_label(mean: Chance) -> str:
    return tr("Mean {mean}", mean=number_text(mean))


def _mean(chances: Mapping[Any, Chance], slots: Slots) -> Chance:
    if not slots.are_numbers:
        raise ValueError("Only numbers have a mean, and some of these outcomes are not numbers.")
    check_total(chances.values(), "To have a mean, the chances")
    return sum((outcome * chance for outcome, chance in chances.items()), NONE)


def _marked_mean(mean: Any, chances: Mapping[Any, Chance], slots: Slots) -> Chance | None:
    if isinstance(mean, bool):
        return _mean(chances, slots) if mean else None
    if not (is_number(mean) and slots.are_numbers and min(chances) <= mean <= max(chances)):
        raise ValueError(
            f"mean must be True, False or a number within the outcomes, not {shown(mean)}."
        )
    return Fraction(mean)


def _mark_mean(plot: BarPlot, x: float, text: str) -> None:
    top, half = plot.up.end - 8, text_width(text, KEY_TYPE, bold=True) / 2 + MARGIN
    plot.canvas.draw(MEAN, dashes((x, top), (x, plot.up.start)))
    middle = min(max(x, half), plot.canvas.width - half)
    plot.canvas.write("mean", text, (middle, top - 14), KEY_TYPE, bold=True)


def _mark_both_means(
    plot: BarPlot, slots: Slots, means: list[Chance], pens: tuple[Pen, Pen]
) -> None:
    """Each mean's line has a flag in the look of its bars. The flags are on two rows."""
    for row, (mean, pen) in enumerate(zip(means, pens, strict=False)):
        x, y = plot.across(slots.place(float(mean))), plot.up.end - 36 + 22 * row
        text = _mean_label(mean)
        width = text_width(text, KEY_TYPE) + 16
        # Flags point away from each other, unless that is off the chart.
        to_left = (mean, row) < (means[1 - row], 1 - row)
        to_left = x + width > plot.canvas.width or (to_left and x - width > plot.across.start)
        line = MEAN._replace(edge=pen.fill, width=2.5)
        plot.canvas.draw(line, dashes((x, y + 9), (x, plot.up.start), 7))
        flag: Outline = [(x - 9, y - 8), (x + 9, y - 8), (x, y + 9)]
        plot.canvas.draw(pen._replace(name="flag"), [flag])
        at = (x - 14 if to_left else x + 14, y)
        plot.canvas.write("mean", text, at, KEY_TYPE, "right" if to_left else "left")
