"""An experiment's Roll buttons and tally, for a lesson that brings no widget of its own."""

from typing import Any

from dicekit.curriculum.experiment import Experiment
from dicekit.curriculum.place import Place
from dicekit.curriculum.plan import ROLLS_PART
from dicekit.curriculum.rolls import HANDFUL, Rolls
from dicekit.language import tr
from dicekit.plots.lettering import label
from dicekit.teaching.pictures import Tallies
from dicekit.widgets.learning.activity import Activity
from dicekit.widgets.learning.revealing import RevealedChart
from dicekit.widgets.panel import Act


class Rolling(Activity[Rolls]):
    template, kind = "learning/rolling", Rolls
    repeatable = ("roll", "enter", "undo")

    def __init__(self, place: Place, experiment: Experiment) -> None:
        self._experiment, self._name, self._has_real_dice = experiment, place.name, False
        self._reveals = 0
        super().__init__(place.beside(place.name + ROLLS_PART), [experiment.prediction])

    def is_done(self) -> bool:
        return not self.work.left(self._experiment)

    def do_roll(self, act: Act) -> None:
        self.work.roll(self._experiment, HANDFUL if act.value == str(HANDFUL) else 1)
        self._hand_in()

    def do_enter(self, act: Act) -> None:
        if act.value.isdecimal():
            self.work.enter(self._experiment, int(act.value))
            self._hand_in()

    def do_undo(self, _: Act) -> None:
        self.work.undo()
        self._hand_in()

    def do_reveal(self, _: Act) -> None:
        if (chart := self._chart()) and chart.has_more:
            self._reveals = chart.shown + 1

    def do_real_dice(self, _: Act) -> None:
        self._has_real_dice = not self._has_real_dice

    def do_again(self, _: Act) -> None:
        self.ask_first(tr("your results"), self._clear, aloud=self.place.lesson.is_for_the_young)

    def _clear(self) -> None:
        self.work.clear()
        self._reveals = 0
        self._hand_in()

    def _hand_in(self) -> None:
        self.report(self._name, self.work.counts(self._experiment))

    def move_on(self) -> None:
        # What one learner asked to see is not shown to the next.
        self._reveals = 0
        super().move_on()

    def _chart(self) -> RevealedChart | None:
        if not self.is_done():
            return None
        counts = self.work.counts(self._experiment)
        return RevealedChart(self.place.beside(self._name), counts, self._reveals)

    def context(self) -> dict[str, Any]:
        experiment, lesson = self._experiment, self.place.lesson
        counts, left = self.work.counts(experiment), self.work.left(experiment)
        return {
            "experiment": experiment,
            "name": self._name,
            "work": self.work,
            "left": left,
            "handful": HANDFUL,
            "has_real_dice": self._has_real_dice,
            "is_young": lesson.is_for_the_young,
            "tally": Tallies({label(outcome): count for outcome, count in counts.items()}),
            "chart": self._chart(),
        }
