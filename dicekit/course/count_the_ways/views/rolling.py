"""The two experiments: a pair of dice to paint, and Sam's claim."""

from typing import Any

from dicekit.boston.turns import DICE, SIDES
from dicekit.course.count_the_ways import bet, pairs
from dicekit.widgets.learning.activity import Activity
from dicekit.widgets.panel import Act


class PaintedDice(Activity[pairs.Pairs]):
    template = "./paint"
    kind = pairs.Pairs
    repeatable = ("roll",)

    def do_roll(self, act: Act) -> None:
        if act.value in map(str, pairs.BATCHES):
            self.work.roll(int(act.value))

    def is_done(self) -> bool:
        return self.work.is_painted

    def do_paint(self, _: Act) -> None:
        self.work.paint()

    def context(self) -> dict[str, Any]:
        return {
            "work": self.work,
            "batches": pairs.BATCHES,
            "enough": pairs.ENOUGH,
            "watched": pairs.WATCHED,
        }


class SixBet(Activity[bet.Bet]):
    template = "./bet"
    kind = bet.Bet
    repeatable = ("roll",)

    def is_done(self) -> bool:
        return any(self.work.robot)

    def do_roll(self, act: Act) -> None:
        if act.value in map(str, bet.BATCHES):
            self.work.roll(int(act.value))
            self.report("sixes", self.work.results)

    def context(self) -> dict[str, Any]:
        work = self.work
        return {
            "work": work,
            "batches": bet.BATCHES,
            "own_rolls": bet.OWN_ROLLS,
            "claim": bet.CLAIM,
            "claim_text": f"{DICE}/{SIDES}",
            "band": [end / work.rolls for end in bet.band(work.rolls)] if work.rolls else [],
            "ruling": bet.ruling(work.hits, work.rolls) if work.rolls else "",
            "sixes": sum(each * rolls for each, rolls in enumerate(work.by_sixes)),
        }
