"""The frame that all upright bar charts share."""

from collections.abc import Mapping

from dicekit.language import tr
from dicekit.plots import frame
from dicekit.plots.canvas import HEIGHT, MARGIN, SMALL_TYPE, TYPE, WIDTH, Canvas, rectangle
from dicekit.plots.drawing import Outline, Pen
from dicekit.plots.frame import Scale, Ticks
from dicekit.plots.lettering import fitting_size, widest
from dicekit.plots.looks import named_paints
from dicekit.plots.palette import BLUE, INK
from dicekit.plots.slots import Slots
from dicekit.plots.values import Chance

BAR = Pen("bar", fill=BLUE)
RIGHT = 22
NARROWEST_NAMED = 24  # a slot whose name is written on a slant
SLANTED_ROOM = 130


def names_fit(slots: Slots, length: float = WIDTH - frame.LEFT - RIGHT) -> bool:
    """Whether the labels can be read upright, side by side."""
    room = length / slots.count - 6
    return slots.on_a_line or widest(slots.names.values(), SMALL_TYPE) <= room


def painted(paint: str) -> Pen:
    """The edge shows yellow on a light page, and black on a dark one."""
    return BAR._replace(fill=paint, edge=INK, width=1)


def bar_pens(slots: Slots) -> dict[Pen, list[int]]:
    """The slots that each pen draws. A bar that is named for a colour has that colour."""
    paints = named_paints(slots.names.values())
    pens: dict[Pen, list[int]] = {}
    for slot, name in slots.names.items():
        pens.setdefault(painted(paints[name]) if paints else BAR, []).append(slot)
    return pens or {BAR: []}


class BarPlot:
    def __init__(
        self, title: str, slots: Slots, ticks: Ticks, caption: str, top: float = frame.TOP
    ) -> None:
        left = max(frame.LEFT, widest(ticks.values(), TYPE - 2) + MARGIN + 8)
        self._slots, self._slanted = slots, not names_fit(slots, WIDTH - left - RIGHT)
        width, height = float(WIDTH), HEIGHT
        if self._slanted:
            width, height = max(WIDTH, left + RIGHT + slots.count * NARROWEST_NAMED), HEIGHT + 90
        self.canvas = Canvas(title, width, height)
        self.across = Scale(-0.5, slots.count - 0.5, left, width - RIGHT)
        self.slot_width = (self.across.end - left) / slots.count
        self.up = frame.side_scale(self.canvas, ticks, self.across, top, HEIGHT - frame.BELOW)
        if slots.group > 1:
            caption = tr("{caption}, in groups of {size}", caption=caption, size=slots.group)
        frame.caption(self.canvas, caption, self.across)

    def box(self, slot: float, low: Chance, high: Chance, share: float) -> Outline:
        """A box that takes a share of the slot's width."""
        x, half = self.across(slot), self.slot_width * share / 2
        return rectangle(x - half, self.up(float(high)), x + half, self.up(float(low)))

    def bars(self, pen: Pen, heights: Mapping[int, Chance], share: float, shift: float = 0) -> None:
        boxes = [self.box(slot + shift, 0, height, share) for slot, height in heights.items()]
        self.canvas.draw(pen, boxes)

    def named_bars(self, heights: Mapping[int, Chance], share: float) -> list[Pen]:
        """A bar for each slot, in the colour that suits its name. Returns the pens, for a key."""
        pens = bar_pens(self._slots)
        for pen, slots in pens.items():
            self.bars(pen, {slot: heights[slot] for slot in slots}, share)
        return list(pens)

    def label_bars(self, texts: Mapping[int, str], heights: Mapping[int, Chance]) -> bool:
        """Write each bar's number above it, if there is room for them all. Says if there was."""
        size = fitting_size(texts.values(), self.slot_width - 4, TYPE - 2)
        if size >= SMALL_TYPE:
            for slot, text in texts.items():
                above = (self.across(slot), self.up(float(heights[slot])) - 13)
                self.canvas.write("value", text, above, size)
        return size >= SMALL_TYPE

    def label_slots(self) -> None:
        """Called last, so that the bottom line lies over the bars."""
        names, bottom = self._slots.names, self.up.start
        if self._slanted:
            frame.foot(self.canvas, {}, self.across, bottom)
            for slot, name in names.items():
                at = (self.across(slot) + 5, bottom + 7)
                self.canvas.write(
                    "foot", name, at, SMALL_TYPE, "right", room=SLANTED_ROOM, angle=55
                )
        elif self._slots.on_a_line:
            frame.foot(self.canvas, self._numbers(), self.across, bottom, TYPE - 2)
        else:
            size = fitting_size(names.values(), self.slot_width - 5, TYPE)
            frame.foot(self.canvas, dict(names.items()), self.across, bottom, size)

    def _numbers(self) -> Ticks:
        room = widest(self._slots.ends(), TYPE - 2)
        gap = 5 if room < 30 else 16
        numbers = self._slots.round_numbers((room + gap) / self.slot_width)
        edge = self.canvas.width - room / 2
        return {place: text for place, text in numbers.items() if self.across(place) <= edge}
