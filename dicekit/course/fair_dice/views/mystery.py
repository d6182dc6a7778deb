"""The mystery die's table and the detective's casebook."""

from itertools import zip_longest
from typing import Any

from dicekit.boston.turns import D6
from dicekit.course.fair_dice.mystery import BATCHES, FAIR, MOST_ROLLS, SURE, WEIGHTS, Mystery
from dicekit.language import tr
from dicekit.plots import drawings
from dicekit.widgets.learning.activity import Activity
from dicekit.widgets.markup import chart_html
from dicekit.widgets.panel import Act


class MysteryDie(Activity[Mystery]):
    template = "./mystery"
    kind = Mystery
    repeatable = ("roll",)

    def is_done(self) -> bool:
        return self.work.solved > 0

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
        work = self.work
        counts = dict(zip_longest(D6.faces, work.counts, fillvalue=0))
        title = tr("Die {number}, beside a fair die", number=work.case)
        chart = drawings.observed_chart(
            counts, D6 if work.rolls else None, title=title, outcome=tr("Face")
        )
        return {
            "work": work,
            "chart": chart_html(chart),
            "faces": D6.faces,
            "fair": FAIR,
            "fair_chance": D6.distribution[6],
            "batches": BATCHES,
            "most_rolls": MOST_ROLLS,
            "sure": SURE,
            "goal": len(WEIGHTS),
        }
