"""A learner's results in an experiment, and then their whole class's."""

from collections import Counter
from contextlib import suppress
from typing import Any

from dicekit.curriculum import Experiment
from dicekit.curriculum.class_codes import MOST_RESULTS, class_counts, results_code
from dicekit.curriculum.class_results import ClassResults
from dicekit.curriculum.place import Place
from dicekit.curriculum.plan import CLASS_PART
from dicekit.curriculum.pooling import CLASS_SIZE, Classmates
from dicekit.language import tr
from dicekit.teaching.answers import Tally
from dicekit.widgets.learning.activity import Activity
from dicekit.widgets.learning.revealing import RevealedChart
from dicekit.widgets.panel import Act
from dicekit.widgets.session import session

# Each poll reads the whole class's work, so a crowd takes turns at about 20 a second.
POLL_MS, POLL_MS_EACH = 3000, 50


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
        chart = self._chart()
        return bool(chart and not chart.has_more)

    def do_reveal(self, _: Act) -> None:
        if (chart := self._chart()) and chart.has_more:
            self.work.reveals = chart.shown + 1

    def do_pretend(self, _: Act) -> None:
        self.ask_first(
            tr("your real class’s results"),
            lambda: self.work.roll(self._experiment),
            when=bool(self.work.whole),
            aloud=self._lesson.is_for_the_young,
        )

    def do_join(self, act: Act) -> None:
        if not (code := act.fields.get("code", "").strip()):
            raise ValueError(tr("Type your teacher’s code first."))
        self.work.whole = class_counts(code, self._lesson, self._tally.name)

    def _receive(self, message: Any, file: bytes) -> None:
        if message != {"poll": True} or not self._live:
            return super()._receive(message, file)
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

    def _chart(self) -> RevealedChart | None:
        pooled = self._pooled()
        return RevealedChart(self._tally, pooled, self.work.reveals) if pooled.total() else None

    def context(self) -> dict[str, Any]:
        experiment, name, progress = self._experiment, self._tally.name, self.place.desk.progress
        own = self._own.total()
        has_code = 0 < own <= MOST_RESULTS and not self._live
        return {
            "experiment": experiment,
            "own": own,
            "all": self._pooled().total(),
            "chart": self._chart(),
            "others": CLASS_SIZE - 1,
            "is_young": self._lesson.is_for_the_young,
            "is_live": bool(self._live),
            "poll": max(POLL_MS, POLL_MS_EACH * self._learners),
            "is_real": bool(self._live or self.work.whole),
            "code": has_code and results_code(progress, self._lesson, name, abs(self.work.mends)),
        }
