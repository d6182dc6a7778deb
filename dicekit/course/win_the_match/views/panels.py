"""The referee's cases, the replay, and the wall of many matches."""

from typing import Any

from dicekit.boston.rules import USUAL_TARGET
from dicekit.course.shared.views.steps import Stepped
from dicekit.course.win_the_match import many, replay
from dicekit.course.win_the_match.hand_match import SHORT_TARGET
from dicekit.course.win_the_match.referee import CASES, Referee
from dicekit.course.win_the_match.scenes import pips_of
from dicekit.plots.looks import looks_by_name
from dicekit.widgets.learning.activity import Activity
from dicekit.widgets.panel import Act


class RefereePanel(Stepped[Referee]):
    template = "./referee"
    kind = Referee

    def do_rule(self, act: Act) -> None:
        self.after(self.work.rule(act.value))

    def do_next(self, _: Act) -> None:
        is_full = len(self.work.rule_book) == len(CASES)
        self.ask_first(
            "your rule book", lambda: self.after(self.work.next_case()), when=is_full, aloud=True
        )

    def is_done(self) -> bool:
        return bool(self.work.sittings) or len(self.work.rule_book) == len(CASES)

    def context(self) -> dict[str, Any]:
        return {"work": self.work, "case": self.work.case(self.work.number), "cases": len(CASES)}


class ReplayPanel(Stepped[replay.Replay]):
    template = "./replay"
    kind = replay.Replay

    def do_step(self, _: Act) -> None:
        self.after(self.work.step())

    def do_check(self, act: Act) -> None:
        self.after(self.work.measure(act.typed))

    def do_call(self, act: Act) -> None:
        self.after(self.work.call(act.value))

    def is_done(self) -> bool:
        return self.work.is_called

    def context(self) -> dict[str, Any]:
        work = self.work
        return {
            "work": work,
            "job": work.job,
            "looks": looks_by_name(replay.PLAYERS),
            "target": SHORT_TARGET,
            "gap": replay.gap,
            "most_pips": max(pips_of(work.match).values()) if work.shown else 1,
        }


class ManyPanel(Activity[many.ManyMatches]):
    template = "./many"
    kind = many.ManyMatches
    repeatable = ("play",)

    def do_play(self, act: Act) -> None:
        self.work.play(act.value)

    def is_done(self) -> bool:
        return all(players in self.work.signs for players in many.TABLES)

    def context(self) -> dict[str, Any]:
        return {"work": self.work, "many": many, "target": USUAL_TARGET, "is_full": self.is_done()}
