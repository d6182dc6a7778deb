"""The panel in which the computer runs one of a lesson's experiments."""

from collections.abc import Callable
from typing import Any

from dicekit.course.shared.many import BATCHES, Many
from dicekit.curriculum.place import Place
from dicekit.language import tr
from dicekit.plots import drawings
from dicekit.widgets.learning.activity import Activity
from dicekit.widgets.markup import chart_html
from dicekit.widgets.panel import Act


class ManyTrials(Activity[Many]):
    template, kind = "./many", Many
    repeatable = ("run",)

    def __init__(self, place: Place, experiment: str, counted: Callable[[int], str]) -> None:
        """`counted` gives the words for a number of trials, such as "100 races"."""
        self._experiment = place.lesson.plan.experiments[experiment]
        self._counted = counted
        super().__init__(place, [self._experiment.prediction])

    def do_run(self, act: Act) -> None:
        if act.value in map(str, BATCHES):
            self.work.run(self._experiment, int(act.value))

    def do_clear(self, _: Act) -> None:
        self.work.counts = []

    def is_done(self) -> bool:
        return any(self.work.counts)

    def context(self) -> dict[str, Any]:
        experiment = self._experiment
        counts = experiment.by_outcome(self.work.counts)
        trials = sum(counts.values())
        exact = experiment.exact() if trials and self.has_predicted(experiment.prediction) else None
        chart = drawings.observed_chart(
            counts, exact, title=experiment.title, outcome=experiment.outcome
        )
        said = (
            tr(
                "{trials}. {reading}",
                trials=self._counted(trials),
                reading=experiment.reading(counts),
            )
            if trials
            else ""
        )
        return {
            "batches": BATCHES,
            "counted": self._counted,
            "chart": chart_html(chart),
            "said": said,
        }
