"""The two tracks of lesson 3."""

from collections.abc import Callable
from typing import Any, TypeVar

from dicekit.course.set_sail.calm_race import CREWS, CalmRace
from dicekit.course.set_sail.fjord import Fjord
from dicekit.course.shared.sailing import DIE, FINISH, FJORD, HOME, NAMES, SQUARES
from dicekit.course.shared.toys import Reply
from dicekit.course.shared.views.toys import Toy
from dicekit.course.shared.words import COLOURS
from dicekit.language import tr
from dicekit.plots.looks import looks_by_name
from dicekit.widgets.panel import Act

T = TypeVar("T", CalmRace, Fjord)


class Sailing(Toy[T]):
    """Its work keeps the last reply, so that it is still there after a reload."""

    def do_roll(self, _: Act) -> None:
        self._sail(self.work.throw)

    def do_tap(self, act: Act) -> None:
        if act.value in SQUARES:
            self._sail(self.work.tap, SQUARES[act.value])

    def _sail(self, move: Callable[..., None], *values: int) -> None:
        def reply() -> Reply:
            move(*values)
            return Reply(self.work.said, self.work.mood)

        self.play(reply)

    def context(self) -> dict[str, Any]:
        return super().context() | {"said": Reply(self.work.said, self.work.mood), "names": NAMES}


class CountingTrack(Sailing[CalmRace]):
    template = "./race"
    kind = CalmRace

    def do_roll(self, act: Act) -> None:
        if self.work.is_computers_turn and not self.work.is_hopping:
            # Its die comes in silence, while the child's sum is still being spoken.
            self.work.throw()
            self.move_on()
        else:
            super().do_roll(act)

    def do_begin(self, act: Act) -> None:
        if not self.work.children and act.value in map(str, CREWS):
            self._sail(self.work.begin, int(act.value))

    def do_again(self, _: Act) -> None:
        is_under_way = bool(self.work.roll) and not self.work.winner
        self.ask_first(tr("this race"), self._leave, when=is_under_way, aloud=True)

    def _leave(self) -> None:
        self._sail(self.work.begin, 0)

    def do_point(self, _: Act) -> None:
        if self.work.is_child_hopping:
            self._sail(self.work.point)

    def do_stop(self, _: Act) -> None:
        self._sail(self.work.stop)

    def context(self) -> dict[str, Any]:
        return super().context() | {"looks": looks_by_name(COLOURS), "finish": FINISH}


class FjordExit(Sailing[Fjord]):
    template = "./fjord"
    kind = Fjord

    def do_wish(self, act: Act) -> None:
        if act.value in map(str, DIE.faces):
            self._sail(self.work.wish, int(act.value))

    def do_again(self, _: Act) -> None:
        self._sail(self.work.next_boat)

    def context(self) -> dict[str, Any]:
        return super().context() | {"view": range(FJORD[0], HOME + 1)}
