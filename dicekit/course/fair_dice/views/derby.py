"""The six faces race to the flag."""

from typing import Any

from dicekit.boston.turns import D6
from dicekit.course.fair_dice.derby import FINISH, Derby
from dicekit.widgets.learning.activity import Activity
from dicekit.widgets.panel import Act


class DerbyTrack(Activity[Derby]):
    template = "./derby"
    kind = Derby
    repeatable = ("roll",)

    def is_done(self) -> bool:
        """Each roll is a draw, so more draws than rolls means that an earlier race was run."""
        return bool(self.work.winner) or self.work.draws > len(self.work.rolls)

    def do_back(self, act: Act) -> None:
        if act.value in map(str, D6.faces):
            self.work.back(int(act.value))

    def do_roll(self, _: Act) -> None:
        self.work.roll()
        if self.work.winner:
            self.move_on()

    def do_again(self, _: Act) -> None:
        self.work.again()
        self.move_on()

    def context(self) -> dict[str, Any]:
        return {"work": self.work, "finish": FINISH}
