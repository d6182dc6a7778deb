"""Duels to call and gloat over, and a bench for testing tips."""

from typing import Any

from dicekit.boats.rules import after_lost_duel
from dicekit.course.does_gloating_hurt import duels
from dicekit.plots.looks import looks_by_name
from dicekit.widgets.learning.activity import Activity
from dicekit.widgets.panel import Act

SQUARE = 20


class DuelDeck(Activity[duels.Duels]):
    template = "./duels"
    kind = duels.Duels
    repeatable = ("call",)

    def do_call(self, act: Act) -> None:
        self.work.fight(act.value)
        if self.work.after_gloats:
            self.report("after-a-gloat", [duels.RESULTS[one] for one in self.work.after_gloats])
        if self.work.may_gloat:
            self.move_on()

    def do_react(self, act: Act) -> None:
        if self.work.may_gloat and act.value in ("gloat", "quiet"):
            self.work.react(act.value == "gloat")
            self.move_on()

    def is_done(self) -> bool:
        return len(self.work.after_gloats) >= duels.GLOATS

    def context(self) -> dict[str, Any]:
        return {
            "work": self.work,
            "results": duels.RESULTS,
            "goal": duels.GLOATS,
            "looks": looks_by_name(["Red", "Blue"]),
            "squares": (after_lost_duel(SQUARE), SQUARE),
        }


class TipBench(Activity[duels.TipTests]):
    template = "./tips"
    kind = duels.TipTests
    follows = ("calling",)
    repeatable = ("test",)

    def do_test(self, act: Act) -> None:
        self.work.test(act.value)

    def is_done(self) -> bool:
        return set(duels.TIPS) <= set(self.work.won)

    def context(self) -> dict[str, Any]:
        return {
            "work": self.work,
            "tips": duels.TIPS,
            "tested": duels.TESTED,
            "band": duels.ordinary_shares() if self.has_predicted("calling") else None,
        }
