"""The bases of panels that go a step at a time."""

from typing import TypeVar

from dicekit.course.shared.steps import Steps
from dicekit.teaching.work import W
from dicekit.widgets.learning.activity import Activity
from dicekit.widgets.panel import Act

S = TypeVar("S", bound=Steps)


class Stepped(Activity[W]):
    def after(self, is_done: bool) -> None:
        """A step that is done brings a new one, which late clicks must not answer."""
        if is_done:
            self.move_on()


class Stepping(Stepped[S]):
    """For a piece of working, in which each step is a question."""

    def is_done(self) -> bool:
        return bool(self.work.questions()) and not self.work.question

    def do_check(self, act: Act) -> None:
        step = self.work.step
        self.work.give(act.value or act.typed)
        self.after(self.work.step != step)

    def do_help(self, _: Act) -> None:
        if self.work.is_stuck:
            self.work.show_how()
            self.move_on()
