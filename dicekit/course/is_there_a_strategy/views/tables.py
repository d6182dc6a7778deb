"""The three tables at which the learner plays Pat."""

from typing import Any, TypeVar

from dicekit.boston.turns import DICE
from dicekit.course.is_there_a_strategy import prices
from dicekit.course.is_there_a_strategy.table import RESULTS, CoachedTable, PlainTable, Table
from dicekit.curriculum.waiting import first_untried
from dicekit.widgets.learning.activity import Activity
from dicekit.widgets.panel import Act

T = TypeVar("T", bound=Table)


class Playing(Activity[T]):
    def is_done(self) -> bool:
        return self.work.has_met_the_goal

    def do_roll(self, _: Act) -> None:
        self.work.start()
        self.move_on()

    def do_pick(self, act: Act) -> None:
        if act.value in map(str, range(DICE)):
            self.work.pick(int(act.value))

    def do_keep(self, _: Act) -> None:
        self.work.keep()
        self.move_on()

    def context(self) -> dict[str, Any]:
        counts = [self.work.results.count(one) for one in RESULTS]
        return {"work": self.work, "dice": DICE, "counts": counts}


class Plain(Playing[PlainTable]):
    template, kind = "./plain", PlainTable

    def is_done(self) -> bool:
        return self.work.choices == 0

    def do_count(self, act: Act) -> None:
        if act.value in map(str, range(DICE + 1)):
            self.work.count(int(act.value))


class Instinct(Playing[Table]):
    template, kind = "./instinct", Table


class Coach(Playing[CoachedTable]):
    template, kind = "./coach", CoachedTable
    follows = ("instinct", "backwards")

    def _by_instinct(self) -> Table:
        return self.place.beside("instinct").load(Table)

    def do_review(self, act: Act) -> None:
        if act.value in map(str, range(len(self._by_instinct().decisions))):
            self.work.reviewed = int(act.value)

    def do_keep(self, act: Act) -> None:
        super().do_keep(act)
        # Later rounds are not pooled, or a learner could play on until the tally looked good.
        if results := self.work.results[: self.work.goal]:
            self.report("rounds", results)

    def context(self) -> dict[str, Any]:
        instinct = self._by_instinct()
        earlier, reviewed = instinct.decisions, self.work.reviewed
        if reviewed is None or reviewed >= len(earlier):
            reviewed = max(range(len(earlier)), key=lambda at: earlier[at].cost, default=None)
        return super().context() | {
            "prices": prices,
            "instinct": instinct,
            "reviewed": reviewed,
            "waits_for": first_untried(self.desk.progress, self.place.lesson, ["backwards"]),
        }
