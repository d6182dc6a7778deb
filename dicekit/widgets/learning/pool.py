"""A learner's results in an experiment, and then their whole class's."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any

from ipywidgets import Widget
from markupsafe import Markup

from dicekit.curriculum import Experiment
from dicekit.curriculum.class_codes import MOST_RESULTS, class_counts, results_code
from dicekit.curriculum.class_results import ClassResults
from dicekit.curriculum.outline import Outline
from dicekit.curriculum.place import Place
from dicekit.curriculum.plan import CLASS_PART
from dicekit.curriculum.pooling import CLASS_SIZE, Classmates, pooled_chart
from dicekit.teaching.answers import Tally
from dicekit.widgets.learning.activity import Activity
from dicekit.widgets.markup import chart_html
from dicekit.widgets.panel import Act
from dicekit.widgets.session import session

# Each poll reads the whole class's work, so a crowd takes turns at about 20 a second.
POLL_MS, POLL_MS_EACH = 3000, 50


@lru_cache(4)
def pooled_html(lesson: Outline, name: str, counts: tuple[int, ...], shows_exact: bool) -> Markup:
    """Drawing is slow, and most changes to a page leave its charts as they were."""
    experiment, is_young = lesson.plan.experiments[name], lesson.is_for_the_young
    pooled = dict(zip(experiment.outcomes, counts, strict=True))
    return chart_html(pooled_chart(experiment, pooled, is_young=is_young, shows_exact=shows_exact))


class Pooling(Activity[Classmates]):
    """The class is a live one, one whose code was typed in, or a pretend one."""

    template = "learning/pool"
    scripts = (*Activity.scripts, "poll")
    kind = Classmates

    def __init__(self, place: Place, experiment: Experiment) -> None:
        self._experiment, self._tally = experiment, place
        self._lesson, self._live = place.lesson, session().live_class
        self._version, self._in_class, self._learners = -1, Counter[Any](), 0
        self._seen = place.desk.progress, self._own
        super().__init__(place.beside(place.name + CLASS_PART), [place.name, experiment.prediction])

    @property
    def _own(self) -> Counter[Any]:
        return Counter(self._experiment.by_outcome(self._tally.load(Tally).counts))

    def is_done(self) -> bool:
        return bool(self._pooled().total())

    def do_pretend(self, _: Act) -> None:
        self.ask_first(
            "your real class’s results",
            lambda: self.work.roll(self._experiment),
            when=bool(self.work.whole),
            aloud=self._lesson.is_for_the_young,
        )

    def do_join(self, act: Act) -> None:
        if not (code := act.fields.get("code", "").strip()):
            raise ValueError("Type your teacher’s code first.")
        self.work.whole = class_counts(code, self._lesson, self._tally.name)

    def _receive(self, widget: Widget, message: Any, buffers: Sequence[memoryview]) -> None:
        if message != {"poll": True} or not self._live:
            return super()._receive(widget, message, buffers)
        with suppress(OSError):  # The page will soon ask again.
            if (version := self._live.version()) != self._version:
                work = self._live.work(self._lesson.name, self._tally.name)
                pooled = ClassResults(self._lesson, work).pooled(self._tally.name)
                self._in_class = Counter(pooled.counts)
                self._version, self._learners = version, len(work)
                self.refresh()
        return None

    def _reload(self) -> None:
        (whose, before), now = self._seen, self._own
        self._seen = self.place.desk.progress, now
        if whose is self._seen[0] and now != before and now.total() <= before.total():
            work = self.place.load(Classmates)
            work.mends += 1
            self.place.save(work)
        super()._reload()

    def _pooled(self) -> Counter[Any]:
        """A real class's counts already hold the learner's own."""
        if self._live:
            return self._in_class
        if self.work.whole:
            return Counter(self._experiment.by_outcome(self.work.whole))
        others = Counter(self._experiment.by_outcome(self.work.counts))
        return self._own + others if self.work.counts else Counter()

    def context(self) -> dict[str, Any]:
        experiment, name, progress = self._experiment, self._tally.name, self.place.desk.progress
        own, pooled = self._own.total(), self._pooled()
        has_code = 0 < own <= MOST_RESULTS and not self._live
        values = {
            "experiment": experiment,
            "own": own,
            "others": CLASS_SIZE - 1,
            "is_young": self._lesson.is_for_the_young,
            "is_live": bool(self._live),
            "poll": max(POLL_MS, POLL_MS_EACH * self._learners),
            "is_real": bool(self._live or self.work.whole),
            "code": has_code and results_code(progress, self._lesson, name, abs(self.work.mends)),
        }
        if not pooled.total():
            return values | {"chart": None}
        shows_exact = not experiment.prediction or self.has_predicted(experiment.prediction)
        counts = {outcome: pooled[outcome] for outcome in experiment.outcomes}
        chart = pooled_html(self._lesson, name, (*counts.values(),), shows_exact)
        reading = experiment.reading(counts) if shows_exact else ""
        return values | {"chart": chart, "reading": reading, "all": pooled.total()}
