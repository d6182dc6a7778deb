"""The dice lab, for any die."""

from fractions import Fraction
from typing import Any

from markupsafe import Markup

from dicekit import Die
from dicekit.course.fair_dice import PLAN
from dicekit.course.fair_dice.lab import BATCHES, MOST_REAL, Lab, added
from dicekit.course.fair_dice.weather import named, named_chances, pictured
from dicekit.curriculum.place import Place
from dicekit.language import commas, tr, trn
from dicekit.plots import drawings
from dicekit.widgets.learning.activity import Activity
from dicekit.widgets.markup import chart_html
from dicekit.widgets.panel import Act


class DiceLab(Activity[Lab]):
    template = "./lab"
    kind = Lab
    repeatable = ("roll",)

    def __init__(self, place: Place, die: Die, experiment: str) -> None:
        self._die, self._experiment = die, experiment
        self._prediction = PLAN.experiments[experiment].prediction
        super().__init__(place, [self._prediction])

    def is_done(self) -> bool:
        return self._is_unfolded

    @property
    def _is_unfolded(self) -> bool:
        """The exact chances wait for the prediction too, or there is nothing left to guess."""
        return self.work.is_unfolded and self.has_predicted(self._prediction)

    def do_roll(self, act: Act) -> None:
        if act.value in map(str, BATCHES):
            self.work.roll(self._die, int(act.value))
            if not self.work.charted:
                self.report(self._experiment, self._by_face(self.work.own))

    def do_enter(self, act: Act) -> None:
        typed = [act.fields.get(f"real-{face}", "") for face in self._die.different_faces]
        self.work.enter(self._die, typed)
        self.report(self._experiment, self._by_face(self.work.own))

    def do_unfold(self, _: Act) -> None:
        self.work.is_unfolded = self.work.can_unfold and not self.work.is_unfolded

    def _by_face(self, counts: list[int]) -> dict[Any, int]:
        faces = self._die.different_faces
        return dict(zip(faces, added(counts, [0] * len(faces)), strict=True))

    def _chart(self) -> Markup:
        size = self.work.charted
        counts = self.work.log[size] if size else self.work.own
        chart = drawings.observed_chart(
            {named(face): count for face, count in self._by_face(counts).items()},
            named_chances(self._die) if self._is_unfolded else None,
            title=trn("A fresh batch of {n} roll", "A fresh batch of {n} rolls", size)
            if size
            else tr("Your own results"),
            outcome=PLAN.experiments[self._experiment].outcome,
        )
        return chart_html(chart)

    def _stand_in(self) -> str:
        """How an ordinary die can stand in for this one."""
        if self._die.is_standard:
            return ""
        meanings = (
            tr("{number} is {weather}", number=number, weather=named(face))
            for number, face in enumerate(self._die.faces, 1)
        )
        return tr("With an ordinary die, {meanings}.", meanings=commas(meanings))

    def context(self) -> dict[str, Any]:
        work = self.work
        return {
            "work": work,
            "name": self.place.name,
            "title": PLAN.experiments[self._experiment].title,
            "cube": self._die,
            "batches": BATCHES,
            "most_real": MOST_REAL,
            "stand_in": self._stand_in(),
            "tray": [pictured(self._die.different_faces[place]) for place in work.tray],
            "own": self._by_face(work.own),
            "real": self._by_face(work.real),
            "log": {
                size: [Fraction(count, size) for count in work.log.get(size, [])]
                for size in BATCHES[1:]
            },
            "waits_for": "" if self.has_predicted(self._prediction) else self._prediction,
            "is_unfolded": self._is_unfolded,
            "named": named,
            "pictured": pictured,
            "chart": self._chart(),
        }
