"""Turns to play: slowly, into a dot plot, and by the thousand."""

from collections import Counter
from typing import Any

from dicekit import plots
from dicekit.course.outline import outline_of
from dicekit.course.what_will_i_score import turns
from dicekit.teaching.desk import Place
from dicekit.widgets.activities.what_will_i_score.stepping import Stepping
from dicekit.widgets.chart import chart_html
from dicekit.widgets.learning.activity import Activity
from dicekit.widgets.panel import Act

STYLES = ("what_will_i_score/labs",)


class OneTurn(Activity[turns.SlowTurn]):
    template, styles, kind = "what_will_i_score/turn", STYLES, turns.SlowTurn

    def do_roll(self, _: Act) -> None:
        self.work.roll()

    def context(self) -> dict[str, Any]:
        return {"work": self.work, "turns": turns}


class Dots(Stepping[turns.DotPlot]):
    template, styles, kind = "what_will_i_score/dots", STYLES, turns.DotPlot

    def do_play(self, _: Act) -> None:
        self.work.play()
        self.report("scores", self.work.scores)

    def context(self) -> dict[str, Any]:
        return {"work": self.work, "turns": turns, "piles": Counter(self.work.scores)}


class ManyTrials(Activity[turns.Many]):
    """The computer runs one of the lesson's experiments."""

    template, kind = "what_will_i_score/many", turns.Many

    def __init__(self, place: Place, experiment: str, unit: str) -> None:
        self._experiment = outline_of(place.lesson).plan.experiments[experiment]
        self._unit = unit
        super().__init__(place, [self._experiment.prediction])

    def do_run(self, act: Act) -> None:
        if act.value in map(str, turns.BATCHES):
            self.work.run(self._experiment, int(act.value))

    def do_clear(self, _: Act) -> None:
        self.work.counts = []

    def context(self) -> dict[str, Any]:
        experiment = self._experiment
        counts = experiment.by_outcome(self.work.counts)
        values = {"batches": turns.BATCHES, "unit": self._unit, "chart": "", "said": ""}
        if not (trials := sum(counts.values())):
            return values
        exact = experiment.exact() if self.has_predicted(experiment.prediction) else None
        chart = plots.observed_chart(
            counts, exact, title=experiment.title, outcome=experiment.outcome
        )
        said = f"{trials:,} {self._unit}. {experiment.reading(counts)}"
        return values | {"chart": chart_html(chart), "said": said}
