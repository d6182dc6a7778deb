"""The Venn diagram, and where each roll lies in it."""

from typing import Any

from dicekit.course.dice_from_a_bag import venn
from dicekit.course.dice_from_a_bag.events import A_ONLY, B_ONLY, BOTH, NAMES, NEITHER, ROLLS, Roll
from dicekit.course.dice_from_a_bag.views.diagrams import Diagram
from dicekit.widgets.panel import Act

# In the units of venn.html: the middle of each region's first row of rolls, and its columns.
PILES = {A_ONLY: (92, 148, 2), BOTH: (230, 148, 2), B_ONLY: (368, 175, 1), NEITHER: (552, 48, 3)}
ACROSS, DOWN = 52, 27


def _spots(rolls: list[Roll], region: str) -> list[tuple[Roll, float, int]]:
    middle, top, columns = PILES[region]
    left = middle - ACROSS * (columns - 1) / 2
    return [
        (roll, left + place % columns * ACROSS, top + place // columns * DOWN)
        for place, roll in enumerate(rolls)
    ]


class VennDiagram(Diagram[venn.Sorting]):
    template = "./venn"
    kind = venn.Sorting

    def do_place(self, act: Act) -> None:
        placed = self.work.placed
        self.work.place(act.value)
        self.after(self.work.placed != placed)

    def do_hurry(self, _: Act) -> None:
        self.work.hurry()
        self.after(self.work.is_ready)

    def context(self) -> dict[str, Any]:
        rolls = self.work.sorted_rolls
        return super().context() | {
            "a": venn.A,
            "b": venn.B,
            "split": venn.SPLIT,
            "names": NAMES,
            "all": len(ROLLS),
            "by_hand": venn.BY_HAND,
            "piles": {region: _spots(venn.rolls_in(region, rolls), region) for region in PILES},
        }
