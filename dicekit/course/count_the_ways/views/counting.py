"""Counting exactly: the grid of two dice, and the cube of three."""

from typing import Any, TypeVar

from dicekit.boston.turns import D6, DICE, SIDES
from dicekit.course.count_the_ways.cube import Cube
from dicekit.course.count_the_ways.shading import CHALLENGES, Shading
from dicekit.course.count_the_ways.views import blocks
from dicekit.language import tr
from dicekit.teaching.pictures import Grid
from dicekit.widgets.learning.activity import Activity
from dicekit.widgets.panel import Act

S = TypeVar("S", Shading, Cube)


class Counting(Activity[S]):
    def is_done(self) -> bool:
        return self.work.is_over

    def do_answer(self, act: Act) -> None:
        self.work.answer(act.typed)

    def do_show(self, _: Act) -> None:
        self.work.show()
        self.move_on()

    def do_next(self, _: Act) -> None:
        self.ask_first(tr("what you have worked out"), self._go_on, when=self.work.is_over)

    def _go_on(self) -> None:
        self.work.go_on()
        self.move_on()


class ShadingGrid(Counting[Shading]):
    template = "./grid"
    kind = Shading

    def do_tap(self, act: Act) -> None:
        for roll in (grid := Grid()).targets:
            if grid.target_id(roll) == act.value:
                self.work.tap(roll)

    def do_check(self, _: Act) -> None:
        self.work.check()
        if self.work.is_shaded:
            self.move_on()

    def context(self) -> dict[str, Any]:
        return {
            "work": self.work,
            "challenges": len(CHALLENGES),
            "marks": dict.fromkeys(map(Grid().target_id, self.work.shaded), "on"),
            "highest": D6.highest(2),
        }


class GrowingCube(Counting[Cube]):
    template = "./cube"
    kind = Cube
    repeatable = ("spot",)

    def do_pull(self, _: Act) -> None:
        self.work.pull()

    def do_spot(self, _: Act) -> None:
        self.work.spot()

    def context(self) -> dict[str, Any]:
        size = self.work.size
        return {
            "work": self.work,
            "faces": D6.faces,
            "all": SIDES**DICE,
            "inside": blocks.inside(size),
            "slabs": blocks.layer(size, self.work.spotted),
            "frame": blocks.frame(SIDES),
            "rulers": blocks.rulers(size),
            "zoom": blocks.zoom(size, is_apart=self.work.is_apart),
        }
