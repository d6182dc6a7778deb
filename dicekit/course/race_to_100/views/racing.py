"""The child's own race, and the replay of someone else's."""

from typing import Any

from dicekit.course.race_to_100.hopping import pads_from
from dicekit.course.race_to_100.quick_races import PLAYERS
from dicekit.course.race_to_100.race import COMPANIES, LEVEL, ROBOT, Race
from dicekit.course.race_to_100.replay import Replay
from dicekit.course.race_to_100.tens import TARGET, line_between
from dicekit.course.shared.views.steps import Stepped
from dicekit.course.shared.words import named
from dicekit.game.players import called
from dicekit.language import joined, sentences, tr
from dicekit.plots.looks import looks_by_name
from dicekit.widgets.panel import Act


class RacePanel(Stepped[Race]):
    template = "./race"
    kind = Race

    def do_begin(self, act: Act) -> None:
        self.after(self.work.begin(act.value))

    def do_roll(self, _: Act) -> None:
        self.after(self.work.roll())

    def do_hop(self, act: Act) -> None:
        self.work.hop(act.value)

    def do_stop(self, _: Act) -> None:
        self.after(self.work.stop())

    def do_lead(self, act: Act) -> None:
        self.after(self.work.name_leader(act.value))

    def do_check(self, act: Act) -> None:
        self.after(self.work.measure(act.typed))

    def do_leave(self, _: Act) -> None:
        is_under_way = bool(self.work.turns) and self.work.job != "over"
        self.ask_first(
            tr("this race"), lambda: self.after(self.work.leave()), when=is_under_way, aloud=True
        )

    def is_done(self) -> bool:
        return self.work.job == "over"

    def context(self) -> dict[str, Any]:
        work = self.work
        totals, pads = work.match.totals, pads_from(work.start)
        low, high = sorted(totals.values())
        is_wide = work.shows_gap and high not in pads
        return {
            "work": work,
            "job": work.job,
            "totals": totals,
            "looks": looks_by_name(work.match.players),
            "pads": pads,
            "wide_gap": line_between(low, high, totals) if is_wide else None,
            "instruction": _instruction(work),
            "companies": {
                id_: tr("Me and Robot") if ROBOT in players else tr("Two players")
                for id_, players in COMPANIES.items()
            },
            "leads": {name: called(name) for name in totals} | {LEVEL: tr("A tie")},
            "named": called,
            "robot": ROBOT,
            "target": TARGET,
        }


def _instruction(work: Race) -> str:
    if work.job == "roll":
        return _whose_roll(work)
    if work.job == "gap" and max(work.match.totals.values()) not in pads_from(work.start):
        return tr("How far ahead is {player}?", player=called(work.leader))
    score = work.last_turn.score if work.last_turn else 0
    return {
        "set up": tr("Who is racing? You are the red frog."),
        "jump": tr(
            "{player}, jump {score}. Then tap Stop here.", player=called(work.jumper), score=score
        ),
        "lead": tr("The round is over. Who is ahead?"),
        "gap": tr(
            "How far ahead is {player}? Tap jumps on the line to help.", player=called(work.leader)
        ),
        "over": tr("{player} wins the race!", player=called(work.match.winner or "")),
    }[work.job]


def _whose_roll(work: Race) -> str:
    prompt = work.match.prompt
    assert prompt
    roll = (
        tr("Roll for Robot.")
        if prompt.player == ROBOT
        else tr("{player}, roll your dice.", player=called(prompt.player))
    )
    if prompt.reason == "play-off":
        return sentences(tr("A play-off! The higher score wins."), roll)
    return (
        sentences(tr("This is the last turn!"), roll)
        if max(work.match.totals.values()) >= TARGET
        else roll
    )


class ReplayPanel(Stepped[Replay]):
    template = "./replay"
    kind = Replay

    def do_play(self, _: Act) -> None:
        self.after(self.work.play())

    def do_pick(self, act: Act) -> None:
        self.after(self.work.pick(act.value))

    def is_done(self) -> bool:
        return self.work.is_called or self.work.draws > 1

    def context(self) -> dict[str, Any]:
        work, so_far = self.work, self.work.so_far
        instruction = {
            "play": tr(
                "Watch {names} race. You give out the stars.", names=joined(map(named, PLAYERS))
            ),
            "round": tr("Who wins this round? Tap their dice."),
            "call": tr("That was the last round. Who wins the race?"),
            "over": tr("Each tower shows how big a win was."),
        }[work.job]
        return {
            "work": work,
            "job": work.job,
            "instruction": instruction,
            "looks": looks_by_name(PLAYERS),
            "named": named,
            "lanes": {name: [one[name] for one in so_far.rounds] for name in PLAYERS},
            "wins": {name: so_far.rounds_won(name) for name in PLAYERS},
            "target": TARGET,
        }
