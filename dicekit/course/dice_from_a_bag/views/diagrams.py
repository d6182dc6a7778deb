"""The panel for a diagram to fill in, and the trees and tables that need nothing more."""

from typing import Any, TypeVar

from dicekit.boston.turns import D6
from dicekit.course.dice_from_a_bag.bag import BLUE, COLOURS, PUT_BACK, WAYS
from dicekit.course.dice_from_a_bag.filling import LONGEST_ENTRY, Filling
from dicekit.course.dice_from_a_bag.tables import LAYOUT, Survey, Tables, table_boxes
from dicekit.course.dice_from_a_bag.trees import Trees, TwoDraws
from dicekit.course.shared.views.steps import Stepping
from dicekit.widgets.panel import Act

F = TypeVar("F", bound=Filling)


class Diagram(Stepping[F]):
    def is_done(self) -> bool:
        return self.work.is_answered and not self.work.has_another

    def do_fill(self, act: Act) -> None:
        self.work.fill(act.fields)
        self.after(self.work.is_full)

    def do_show(self, _: Act) -> None:
        if self.work.can_be_shown:
            self.work.show_box()
            self.move_on()

    def do_next(self, _: Act) -> None:
        if self.work.has_another:
            self.work.next_diagram()
            self.move_on()

    def context(self) -> dict[str, Any]:
        work = self.work
        return {
            "work": work,
            "boxes": work.boxes(),
            "due": work.discussed or next(iter(work.empty), ""),
            "longest": LONGEST_ENTRY,
        }


class TreeDiagram(Diagram[Trees]):
    template = "./tree"
    kind = Trees

    def context(self) -> dict[str, Any]:
        draws = self.work.two_draws
        return super().context() | {
            "draws": draws,
            "colours": COLOURS,
            "blues": [TwoDraws(draws.bag, way).chance((BLUE, BLUE)) for way in WAYS],
            "is_put_back": draws.way == PUT_BACK,
        }


class RollTables(Diagram[Tables]):
    template = "./table"
    kind = Tables

    def context(self) -> dict[str, Any]:
        counts = table_boxes(self.work.split)
        return super().context() | {"layout": LAYOUT, "counts": counts, "faces": D6.faces}


class SurveyTable(Diagram[Survey]):
    template = "./survey"
    kind = Survey

    def context(self) -> dict[str, Any]:
        return super().context() | {"layout": LAYOUT, "counts": self.work.boxes()}
