"""A learner's results in an experiment, and then their whole class's."""

from collections import Counter
from typing import Any

from dicekit.course.outline import outline_of
from dicekit.course.plan import Experiment
from dicekit.course.pooling import CLASS_SIZE, Classmates, pooled_chart
from dicekit.teaching.answers import Tally
from dicekit.teaching.desk import Place
from dicekit.widgets.chart import chart_html
from dicekit.widgets.learning.activity import Activity
from dicekit.widgets.panel import Act


class Pool(Activity[Classmates]):
    template = "learning/pool"
    kind = Classmates

    def __init__(self, place: Place, experiment: Experiment) -> None:
        self._experiment, self._tally = experiment, place
        self._is_young = outline_of(place.lesson).is_for_the_young
        super().__init__(place.beside(f"{place.name}-class"), [place.name, experiment.prediction])

    def do_pretend(self, _: Act) -> None:
        self.work.roll(self._experiment)

    def context(self) -> dict[str, Any]:
        experiment = self._experiment
        own = experiment.by_outcome(self._tally.load(Tally).counts)
        values = {"experiment": experiment, "own": sum(own.values()), "others": CLASS_SIZE - 1}
        values["is_young"] = self._is_young
        if not self.work.counts:
            return values | {"chart": None}
        pooled = Counter(own)
        pooled.update(experiment.by_outcome(self.work.counts))
        shows_exact = not experiment.prediction or self.has_predicted(experiment.prediction)
        chart = pooled_chart(experiment, pooled, is_young=self._is_young, shows_exact=shows_exact)
        reading = experiment.reading(pooled) if shows_exact else ""
        return values | {"chart": chart_html(chart), "reading": reading, "all": pooled.total()}
