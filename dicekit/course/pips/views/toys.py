"""The big die, the cup and the box."""

from dicekit.course.pips.counting import Counting
from dicekit.course.pips.glance import Glance
from dicekit.course.pips.keeping import Keeping
from dicekit.course.shared.views.toys import PuzzleToy
from dicekit.widgets.panel import Act


class BigDie(PuzzleToy[Counting]):
    template = "./count"
    kind = Counting

    def do_tap(self, act: Act) -> None:
        self.play_number(self.work.tap, act)

    def do_say(self, act: Act) -> None:
        self.play_number(self.work.say, act)


class GlanceToy(PuzzleToy[Glance]):
    template = "./peek"
    kind = Glance

    def do_peek(self, _: Act) -> None:
        self.play(self.work.peek)

    def do_cover(self, _: Act) -> None:
        self.work.cover()

    def do_lift(self, _: Act) -> None:
        self.play(self.work.lift)

    def do_say(self, act: Act) -> None:
        self.play_number(self.work.say, act)


class KeepingToy(PuzzleToy[Keeping]):
    template = "./keep"
    kind = Keeping

    def do_pick(self, act: Act) -> None:
        self.play_number(self.work.pick, act)
