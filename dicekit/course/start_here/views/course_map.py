"""The course as a map, with what is done."""

from typing import Any

from dicekit.course.marks import is_finished, is_started
from dicekit.course.outline import LESSONS
from dicekit.teaching.desk import Place
from dicekit.widgets.learning.activity import DeskPanel


class CourseMap(DeskPanel):
    template = "learning/map"

    def __init__(self, place: Place) -> None:
        super().__init__(place.desk)

    def context(self) -> dict[str, Any]:
        progress = self.desk.progress
        return {
            "lessons": LESSONS,
            "finished": [lesson for lesson in LESSONS if is_finished(progress, lesson)],
            "started": [lesson for lesson in LESSONS if is_started(progress, lesson)],
        }
