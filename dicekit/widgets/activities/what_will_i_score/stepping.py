"""The base of a panel whose working is done in steps."""

from typing import TypeVar

from dicekit.course.what_will_i_score.steps import Steps
from dicekit.widgets.learning.activity import Activity
from dicekit.widgets.panel import Act

S = TypeVar("S", bound=Steps)


class Stepping(Activity[S]):
    def do_check(self, act: Act) -> None:
        step = self.work.step
        self.work.give(act.value or act.fields.get("typed", ""))
        if self.work.step != step:
            self.move_on()

    def do_help(self, _: Act) -> None:
        if self.work.is_stuck:
            self.work.show_how()
            self.move_on()
