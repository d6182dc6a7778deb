"""A result or a summary, which waits until the learner has looked for themselves."""

from typing import Any

from dicekit.curriculum.finding import Finding
from dicekit.curriculum.place import Place
from dicekit.curriculum.waiting import first_untried
from dicekit.teaching.ids import id_of
from dicekit.widgets.learning.activity import DeskPanel, name_part


class FindingCard(DeskPanel):
    template = "learning/finding"

    def __init__(self, place: Place, finding: Finding) -> None:
        self._lesson, self._finding = place.lesson, finding
        super().__init__(place.desk)
        name_part(self, place.name)

    def _waits_for(self) -> str:
        return first_untried(self.desk.progress, self._lesson, self._finding.after)

    def is_done(self) -> bool | None:
        return False if self._waits_for() else None

    def context(self) -> dict[str, Any]:
        waits_for = self._waits_for()
        return {
            "waits_for": id_of(waits_for),
            "is_a_guess": waits_for in self._lesson.plan.predictions,
            "lines": [] if waits_for else self._finding.lines(),
            "is_young": self._lesson.is_for_the_young,
        }
