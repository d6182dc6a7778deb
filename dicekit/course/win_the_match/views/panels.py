"""The referee's cases, the replay, and the wall of many matches."""

from typing import Any

from dicekit.boston.rules import USUAL_TARGET
from dicekit.course.shared.views.steps import Stepped
from dicekit.course.shared.words import named
from dicekit.course.win_the_match import many, replay
from dicekit.course.win_the_match.hand_match import SHORT_TARGET
from dicekit.course.win_the_match.referee import CASES, Referee
from dicekit.course.win_the_match.scenes import pips_of
from dicekit.language import joined, sentences, tr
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
            tr("your rule book"),
            lambda: self.after(self.work.next_case()),
            when=is_full,
            aloud=True,
        )

    def is_done(self) -> bool:
        return bool(self.work.sittings) or len(self.work.rule_book) == len(CASES)

    def context(self) -> dict[str, Any]:
        case = self.work.case(self.work.number)
        first, *others = case.labels.values()
        spoken = sentences(case.text, first, *(tr("Or: {claim}", claim=claim) for claim in others))
        return {"work": self.work, "case": case, "cases": len(CASES), "spoken": spoken}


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
            "names": {player: named(player) for player in replay.PLAYERS},
            "instruction": _instruction(work),
            "target": SHORT_TARGET,
            "gap": replay.gap,
            "most_pips": max(pips_of(work.match).values()) if work.shown else 1,
        }


def _instruction(work: replay.Replay) -> str:
    if work.job == "measure":
        scores = sorted(work.rounds[-1].scores.items())
        told = (
            tr("{player} scores {score}.", player=named(player), score=score)
            for player, score in scores
        )
        return sentences(*told, tr("How big is the gap?"))
    if not work.shown:
        return tr(
            "Watch {players} play, one round at a time.", players=joined(map(named, replay.PLAYERS))
        )
    return {
        "step": tr("Play the next round."),
        "call": tr("That was the last round. Who wins the match?"),
        "over": tr("The match is over."),
    }[work.job]


class ManyPanel(Activity[many.ManyMatches]):
    template = "./many"
    kind = many.ManyMatches
    repeatable = ("play",)

    def do_play(self, act: Act) -> None:
        self.work.play(act.value)

    def is_done(self) -> bool:
        return all(players in self.work.signs for players in many.TABLES)

    def context(self) -> dict[str, Any]:
        return {
            "work": self.work,
            "many": many,
            "target": USUAL_TARGET,
            "is_full": self.is_done(),
        }
