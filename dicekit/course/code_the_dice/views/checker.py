"""The card under an exercise: what its check found, then hints and a solution."""

from typing import Any

from dicekit.course.code_the_dice.attempt import Attempt
from dicekit.course.code_the_dice.exercises import EXERCISES
from dicekit.course.code_the_dice.report import Report
from dicekit.course.code_the_dice.workshop import Workshop
from dicekit.curriculum.place import Place
from dicekit.widgets.learning.activity import Card
from dicekit.widgets.learning.exercise import ExerciseCard
from dicekit.widgets.panel import Act
from dicekit.widgets.session import once_a_session, session

workshop = once_a_session(Workshop)


class Checker(ExerciseCard[Attempt]):
    template, kind, scripts = "./checker", Attempt, Card.scripts

    def __init__(self, place: Place) -> None:
        self._exercise, self._is_hidden = EXERCISES[place.name], session().hides_code
        self.found: Report | None = None
        super().__init__(place)

    def run_cell(self, code: str, names: dict[str, Any]) -> None:
        self.found = found = workshop().try_cell(self._exercise, code, names)
        self.move_on()
        if found:
            self.change(lambda: self.work.record(code, passed=found.passed))

    def do_help(self, _: Act) -> None:
        self.work.help(len(self._exercise.hints))

    def is_done(self) -> bool | None:
        """Where code is hidden there is nothing to do, so Next does not wait."""
        return self.work.passed or (None if self._is_hidden else False)

    def context(self) -> dict[str, Any]:
        return {
            "exercise": self._exercise,
            "number": [*EXERCISES].index(self.place.name) + 1,
            "work": self.work,
            "found": self.found,
            "is_hidden": self._is_hidden,
        }
