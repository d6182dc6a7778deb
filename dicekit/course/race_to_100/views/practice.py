"""The two ways to add a score: the frog's pond, and the mat of blocks."""

from typing import Any

from dicekit.course.race_to_100 import jumps, trading
from dicekit.course.race_to_100.hopping import pads_from
from dicekit.course.race_to_100.tens import TEN
from dicekit.course.shared.views.steps import Stepped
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
        opening = "" if work.stops else f"You have {work.start}, and you score {work.score}. "
        instruction = {
            "ten": f"Jump {TEN} first. Tap where you land.",
            "next ten": "Jump to the next ten. Tap it.",
            "rest": f"You have jumped {work.at - work.start} of your {work.score}. Jump the rest.",
            "own way": "Jump your own way. Then tap Stop here.",
            "next": f"Your total is now {work.at}.",
            "over": f"You jumped all the way to {work.at}!",
        }[work.job]
        return {
            "work": work,
            "job": work.job,
            "turns": jumps.TURNS,
            "pads": pads_from(work.start),
            "instruction": opening + instruction,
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
            "take": f"You have {work.start}. You score {work.score}. Take {work.score} in blocks.",
            "trade": "Do you have ten ones? Tap a full frame to trade it."
            if work.ones >= TEN or work.tens < TEN
            else "Now look at your tens! Tap them to trade.",
            "total": "Count your blocks. What is your total now?",
            "done": "You got past one hundred!"
            if work.hundreds
            else "Your blocks show your total.",
        }[work.job]
        return {"work": work, "job": work.job, "turns": trading.TURNS, "instruction": instruction}
