"""The kit's simulator, with its work saved: once for each story, and once with no story."""

from typing import Any, TypeVar

from dicekit.course.build_a_simulator import LONG, SHORT
from dicekit.course.build_a_simulator.missions import ENOUGH, Handful, Island, Mission, SamsSpinner
from dicekit.teaching.bench import Bench
from dicekit.widgets.learning.activity import Activity
from dicekit.widgets.panel import Act
from dicekit.widgets.simulator.panel import BenchPanel

M = TypeVar("M", bound=Mission)


class FreeBench(Activity[Bench], BenchPanel):
    kind = Bench


class MissionBench(Activity[M], BenchPanel):
    template = "./mission"
    exact_after = ENOUGH
    work: M

    def is_done(self) -> bool:
        return self.work.is_solved

    def do_check(self, _: Act) -> None:
        self.work.check()

    def do_show(self, _: Act) -> None:
        self.work.show()

    def context(self) -> dict[str, Any]:
        return super().context() | {"name": self.place.name, "is_free": False}


class SamsBench(MissionBench[SamsSpinner]):
    kind = SamsSpinner


class BoxBench(MissionBench[Handful]):
    kind = Handful


class IslandBench(MissionBench[Island]):
    kind = Island

    def do_check(self, act: Act) -> None:
        super().do_check(act)
        if self.work.is_solved:
            self.report("waits", [LONG if one else SHORT for one in self.work.successes])
