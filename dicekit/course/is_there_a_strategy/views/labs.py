"""The two benches: working backwards, and chasing Pat's score."""

from typing import Any

from dicekit import boston
from dicekit.boston import turns
from dicekit.course.is_there_a_strategy import backwards, chase, prices
from dicekit.course.shared.views.steps import Stepping
from dicekit.widgets.learning.activity import Activity
from dicekit.widgets.panel import Act


class BackwardsLab(Stepping[backwards.Backwards]):
    template, kind = "./backwards", backwards.Backwards

    def do_tap(self, act: Act) -> None:
        self.work.tap(act.value)

    def context(self) -> dict[str, Any]:
        return {
            "work": self.work,
            "steps": backwards,
            "prices": prices,
            "turns": turns,
            "plain_mean": boston.score_distribution().mean,
        }


class ChaseLab(Activity[chase.Chase]):
    template, kind = "./chase", chase.Chase
    repeatable = ("move",)

    def is_done(self) -> bool:
        return self.work.is_solved

    def do_choose(self, act: Act) -> None:
        if act.value in map(str, range(1, turns.DICE + 1)):
            self.work.choose(int(act.value))

    def do_next(self, _: Act) -> None:
        self.work.next_case()
        self.move_on()

    def do_move(self, act: Act) -> None:
        if act.value in ("-1", "1"):
            self.work.move_pat(int(act.value))

    def do_roll(self, _: Act) -> None:
        self.work.roll_again()

    def context(self) -> dict[str, Any]:
        return {"work": self.work, "chase": chase, "prices": prices, "scores": turns.SCORES}
