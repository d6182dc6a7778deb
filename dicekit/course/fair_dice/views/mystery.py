"""The mystery die's table and the detective's casebook."""

from typing import Any

from dicekit.boston.turns import D6
from dicekit.course.fair_dice.mystery import BATCHES, FAIR, MOST_ROLLS, SURE, WEIGHTS, Mystery
from dicekit.plots import drawings
from dicekit.widgets.learning.activity import Activity
from dicekit.widgets.markup import chart_html
from dicekit.widgets.panel import Act


class MysteryDie(Activity[Mystery]):
    template = "./mystery"
    kind = Mystery
    repeatable = ("roll",)

    def do_roll(self, act: Act) -> None:
        if act.value in map(str, BATCHES):
            self.work.roll(int(act.value))

    def do_decide(self, act: Act) -> None:
        if act.value in map(str, (FAIR, *D6.faces)):
            self.work.decide(int(act.value))
            self.move_on()

    def do_next(self, _: Act) -> None:
        self.work.next_case()
        self.move_on()

    def context(self) -> dict[str, Any]:
        work, chart = self.work, None
        if work.rolls:
            counts = dict(zip(D6.faces, work.counts, strict=True))
            title = f"Die {work.case}, beside a fair die"
            chart = chart_html(drawings.observed_chart(counts, D6, title=title, outcome="Face"))
        return {
            "work": work,
            "chart": chart,
            "faces": D6.faces,
            "fair": FAIR,
            "fair_chance": D6.distribution[6],
            "batches": BATCHES,
            "most_rolls": MOST_ROLLS,
            "sure": SURE,
            "goal": len(WEIGHTS),
        }
