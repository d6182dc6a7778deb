"""Turns to play: slowly, and into a dot plot."""

from collections import Counter
from typing import Any

from dicekit.boston import turns
from dicekit.course.shared.views.steps import Stepping
from dicekit.course.what_will_i_score.turns import HANDFUL, TURNS, DotPlot, SlowTurn
from dicekit.widgets.learning.activity import Activity
from dicekit.widgets.panel import Act


class OneTurn(Activity[SlowTurn]):
    template, kind = "./turn", SlowTurn

    def is_done(self) -> bool:
        return self.work.draws >= turns.DICE

    def do_roll(self, _: Act) -> None:
        self.work.roll()

    def context(self) -> dict[str, Any]:
        return {"work": self.work, "turns": turns}


class Dots(Stepping[DotPlot]):
    template, kind = "./dots", DotPlot
    repeatable = ("play",)

    def do_play(self, act: Act) -> None:
        self.work.play(HANDFUL if act.value == str(HANDFUL) else 1)
        self.report("scores", self.work.scores)

    def context(self) -> dict[str, Any]:
        piles = Counter(self.work.scores)
        return {
            "work": self.work,
            "turns": turns,
            "turns_due": TURNS,
            "handful": HANDFUL,
            "piles": piles,
        }
