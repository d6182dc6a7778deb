"""The two tracks of lesson 3."""

from typing import Any, TypeVar

from dicekit.course.set_sail.calm_race import CREWS, CalmRace
from dicekit.course.set_sail.fjord import Fjord
from dicekit.course.shared.sailing import DIE, FINISH, FJORD, HOME, NAMES, SQUARES
from dicekit.course.shared.words import COLOURS
from dicekit.plots.looks import looks_by_name
from dicekit.widgets.learning.activity import Activity
from dicekit.widgets.panel import Act

T = TypeVar("T", CalmRace, Fjord)


class Sailing(Activity[T]):
    def do_roll(self, _: Act) -> None:
        self.work.throw()
        self.move_on()


class CountingTrack(Sailing[CalmRace]):
    template = "./race"
    kind = CalmRace

    def do_begin(self, act: Act) -> None:
        if not self.work.children and act.value in map(str, CREWS):
            self.work.begin(int(act.value))
            self.move_on()

    def do_again(self, _: Act) -> None:
        is_under_way = bool(self.work.roll) and not self.work.winner
        self.ask_first("this race", self._leave, when=is_under_way, aloud=True)

    def _leave(self) -> None:
        self.work.begin(0)
        self.move_on()

    def do_tap(self, act: Act) -> None:
        # No new revision, as a child may well count faster than the page answers.
        if act.value in SQUARES:
            self.work.tap(SQUARES[act.value])

    def do_point(self, _: Act) -> None:
        self.work.point()

    def do_stop(self, _: Act) -> None:
        self.work.stop()
        if not self.work.is_hopping:
            self.move_on()

    def context(self) -> dict[str, Any]:
        looks = looks_by_name(COLOURS)
        return {"race": self.work, "looks": looks, "finish": FINISH, "names": NAMES}


class FjordExit(Sailing[Fjord]):
    template = "./fjord"
    kind = Fjord

    def do_wish(self, act: Act) -> None:
        if act.value in map(str, DIE.faces):
            self.work.wish(int(act.value))
            self.move_on()

    def do_tap(self, act: Act) -> None:
        if act.value in SQUARES:
            self.work.tap(SQUARES[act.value])
            self.move_on()

    def do_again(self, _: Act) -> None:
        self.work.next_boat()
        self.move_on()

    def context(self) -> dict[str, Any]:
        view = range(FJORD[0], HOME + 1)
        return {"fjord": self.work, "faces": DIE.faces, "view": view, "names": NAMES}
