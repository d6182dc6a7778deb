"""The course as a map, with what is done."""

from typing import Any

from dicekit.curriculum.marks import is_finished, is_started
from dicekit.curriculum.place import Place
from dicekit.widgets.learning.activity import DeskPanel
from dicekit.widgets.session import session


class CourseMap(DeskPanel):
    template = "./map"

    def __init__(self, place: Place) -> None:
        self._course = session().course()
        super().__init__(place.desk)

    def context(self) -> dict[str, Any]:
        progress, lessons = self.desk.progress, self._course.lessons
        return {
            "lessons": lessons,
            "broken_plans": self._course.problems,
            "finished": [lesson for lesson in lessons if is_finished(progress, lesson)],
            "started": [lesson for lesson in lessons if is_started(progress, lesson)],
        }
