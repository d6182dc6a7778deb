"""An activity that is a row of steps."""

from dicekit.teaching.work import W
from dicekit.widgets.learning.activity import Activity


class Stepped(Activity[W]):
    def after(self, is_done: bool) -> None:
        """A step that is done brings a new one, which late clicks must not answer."""
        if is_done:
            self.move_on()
