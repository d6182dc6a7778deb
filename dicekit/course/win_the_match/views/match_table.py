"""The table at which a child plays and referees a whole match."""

from typing import Any

from dicekit.course.shared.views.steps import Stepped
from dicekit.course.win_the_match.hand_match import COMPANIES, PLAY_OFF, ROBOT, TARGETS, HandMatch
from dicekit.game.players import called
from dicekit.language import sentences, tr, trn
from dicekit.plots.looks import looks_by_name
from dicekit.widgets.panel import Act


class MatchTable(Stepped[HandMatch]):
    template = "./match"
    kind = HandMatch

    def do_set_up(self, act: Act) -> None:
        self.work.set_up(act.value)

    def do_begin(self, _: Act) -> None:
        self.after(self.work.begin())

    def do_roll(self, _: Act) -> None:
        self.after(self.work.roll())

    def do_keep(self, act: Act) -> None:
        self.after(self.work.keep(act.value))

    def do_check(self, act: Act) -> None:
        self.after(self.work.add(act.typed))

    def do_pick(self, act: Act) -> None:
        self.work.pick(act.value)

    def do_confirm(self, _: Act) -> None:
        self.after(self.work.confirm())

    def do_call(self, act: Act) -> None:
        self.after(self.work.call(act.value))

    def do_leave(self, _: Act) -> None:
        is_under_way = bool(self.work.rolls) and self.work.job != "over"
        self.ask_first(
            tr("this match"), lambda: self.after(self.work.leave()), when=is_under_way, aloud=True
        )

    def is_done(self) -> bool:
        return self.work.job == "over"

    def context(self) -> dict[str, Any]:
        work = self.work
        wins = {player: tr("{player} wins", player=called(player)) for player in work.match.players}
        return {
            "work": work,
            "job": work.job,
            "match": work.match,
            "looks": looks_by_name(work.match.players),
            "instruction": _instruction(work),
            "companies": {
                id_: tr("Me and Robot")
                if ROBOT in players
                else trn("{n} player", "{n} players", len(players))
                for id_, players in COMPANIES.items()
            },
            "targets": {
                id_: tr("First to {target}", target=target) for id_, target in TARGETS.items()
            },
            "calls": wins | {PLAY_OFF: tr("A play-off")},
            "robot": ROBOT,
        }


def _instruction(work: HandMatch) -> str:
    if work.job == "roll":
        return _whose_roll(work)
    player = called(work.throws[-1].player) if work.throws else ""
    return {
        "set up": tr("Who is playing? How many game points will win?"),
        "start": tr("Who rolled highest? If it is a tie, tap them all."),
        "keep": tr("{player}, tap the die to keep.", player=player),
        "add": tr("{player}, add your three dice.", player=player),
        "award": tr("Who gets a game point? If it is a tie, tap them all."),
        "call": tr("Look at the scoresheet. What happens now?"),
        "over": tr("{player} wins the match!", player=called(work.match.winner or "")),
    }[work.job]


def _whose_roll(work: HandMatch) -> str:
    prompt = work.match.prompt
    assert prompt
    if prompt.player == ROBOT:
        return tr("It is Robot's go. Roll for Robot.")
    player = called(prompt.player)
    if prompt.reason == "start":
        you_are = tr("You are Red.") if ROBOT in work.match.players and not work.rolls else ""
        return sentences(you_are, tr("{player}, roll one die to see who starts.", player=player))
    return {
        1: tr("{player}, roll the last die.", player=player),
        2: tr("{player}, roll the other two dice.", player=player),
        3: tr("{player}, roll three dice.", player=player),
    }[len(prompt.dice)]
