"""The two ways to add a score: the frog's pond, and the mat of blocks."""

from typing import Any

from dicekit.course.race_to_100 import jumps, trading
from dicekit.course.race_to_100.hopping import pads_from
from dicekit.course.race_to_100.tens import TEN
from dicekit.course.shared.views.steps import Stepped
from dicekit.language import sentences, tr
from dicekit.widgets.panel import Act


class JumpsPanel(Stepped[jumps.Jumps]):
    template = "./jumps"
    kind = jumps.Jumps

    def do_hop(self, act: Act) -> None:
        self.after(self.work.hop(act.value))

    def do_stop(self, _: Act) -> None:
        self.after(self.work.stop())

    def do_next(self, _: Act) -> None:
        self.after(self.work.next_turn())

    def is_done(self) -> bool:
        return self.work.is_finished

    def context(self) -> dict[str, Any]:
        work = self.work
        opening = (
            ""
            if work.stops
            else tr("You have {start}, and you score {score}.", start=work.start, score=work.score)
        )
        instruction = {
            "ten": tr("Jump {ten} first. Tap where you land.", ten=TEN),
            "next ten": tr("Jump to the next ten. Tap it."),
            "rest": tr(
                "You have jumped {so_far} of your {score}. Jump the rest.",
                so_far=work.at - work.start,
                score=work.score,
            ),
            "own way": tr("Jump your own way. Then tap Stop here."),
            "next": tr("Your total is now {at}.", at=work.at),
            "over": tr("You jumped all the way to {at}!", at=work.at),
        }[work.job]
        return {
            "work": work,
            "job": work.job,
            "turns": jumps.TURNS,
            "pads": pads_from(work.start),
            "instruction": sentences(opening, instruction),
        }


class TradingPanel(Stepped[trading.Trading]):
    template = "./trading"
    kind = trading.Trading
    repeatable = ("take",)

    def do_take(self, act: Act) -> None:
        self.work.take(act.value)

    def do_put_back(self, _: Act) -> None:
        self.work.put_back()

    def do_taken(self, _: Act) -> None:
        self.after(self.work.check_taken())

    def do_trade_ones(self, act: Act) -> None:
        self.after(self.work.trade_ones(act.value))

    def do_trade_tens(self, _: Act) -> None:
        self.after(self.work.trade_tens())

    def do_no_trade(self, _: Act) -> None:
        self.after(self.work.no_trade())

    def do_check(self, act: Act) -> None:
        self.after(self.work.say_total(act.typed))

    def do_next(self, _: Act) -> None:
        self.after(self.work.next_turn())

    def is_done(self) -> bool:
        return self.work.is_finished

    def context(self) -> dict[str, Any]:
        work = self.work
        instruction = {
            "take": tr(
                "You have {start}. You score {score}. Take {score} in blocks.",
                start=work.start,
                score=work.score,
            ),
            "trade": tr("Do you have ten ones? Tap a full frame to trade it.")
            if work.ones >= TEN or work.tens < TEN
            else tr("Now look at your tens! Tap them to trade."),
            "total": tr("Count your blocks. What is your total now?"),
            "done": tr("You got past one hundred!")
            if work.hundreds
            else tr("Your blocks show your total."),
        }[work.job]
        return {"work": work, "job": work.job, "turns": trading.TURNS, "instruction": instruction}
