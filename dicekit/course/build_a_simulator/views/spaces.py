"""The list, the tree and the table."""

from typing import Any, NamedTuple

from dicekit.boston.turns import D6
from dicekit.course.build_a_simulator import spaces
from dicekit.course.build_a_simulator.spaces import FACES, ROLLS, START, TOTALS
from dicekit.widgets.learning.activity import Activity
from dicekit.widgets.panel import Act


class ListOfRolls(Activity[spaces.Listing]):
    template = "./list"
    kind = spaces.Listing

    def is_done(self) -> bool:
        return self.work.is_complete

    def do_white(self, act: Act) -> None:
        if act.value in map(str, FACES):
            self.work.pick_white(int(act.value))

    def do_blue(self, act: Act) -> None:
        if act.value in map(str, FACES):
            self.work.pick_blue(int(act.value))

    def do_check(self, _: Act) -> None:
        self.work.check()

    def context(self) -> dict[str, Any]:
        return {"work": self.work, "faces": FACES}


class TreeOfRolls(Activity[spaces.Branching]):
    template = "./tree"
    kind = spaces.Branching

    def is_done(self) -> bool:
        return self.work.is_complete

    def do_fork(self, act: Act) -> None:
        if act.value in map(str, (START, *FACES)):
            self.work.go_to(int(act.value))

    def do_grow(self, act: Act) -> None:
        if act.value in map(str, FACES):
            self.work.grow(int(act.value))

    def do_path(self, act: Act) -> None:
        for white, blue in ROLLS:
            if act.value == f"{white}-{blue}":
                self.work.pick((white, blue))

    def do_check(self, _: Act) -> None:
        self.work.check()

    def context(self) -> dict[str, Any]:
        return {"work": self.work, "faces": FACES, "start": START, "goal": spaces.MIDDLE}


class Square(NamedTuple):
    """A roll, and its place on a board that has a column for each total."""

    roll: tuple[int, int]
    column: float
    row: int


class TableOfTotals(Activity[spaces.Tabling]):
    template = "./table"
    kind = spaces.Tabling

    def is_done(self) -> bool:
        return self.work.was_stacked

    def do_fill(self, act: Act) -> None:
        if act.value in map(str, TOTALS):
            self.work.fill(int(act.value))

    def do_stack(self, _: Act) -> None:
        self.work.stack()

    def context(self) -> dict[str, Any]:
        margin = (len(TOTALS) - len(D6.faces) - 1) / 2
        squares = [
            _stacked(*roll) if self.work.is_stacked else Square(roll, margin + roll[1], roll[0])
            for roll in spaces.SQUARES
        ]
        return {
            "work": self.work,
            "faces": D6.faces,
            "totals": TOTALS,
            "margin": margin,
            "squares": squares,
        }


def _stacked(white: int, blue: int) -> Square:
    below = min(max(D6.faces) - white, blue - 1)
    return Square((white, blue), white + blue - min(TOTALS), len(D6.faces) - 1 - below)
