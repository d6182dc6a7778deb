"""The marks: the gradebook, the report, and one learner's page."""

from typing import Any

from dicekit.classroom.members import Member
from dicekit.classroom.passwords import PASSWORDS, spelled
from dicekit.curriculum.following import MARKED, State
from dicekit.curriculum.gradebook import Gradebook, column_of, recurring_mistakes
from dicekit.curriculum.report import report
from dicekit.widgets.panel import Act
from dicekit.widgets.teacher.watching import Watching

SHAPES = {
    "gradebook": Gradebook.plain,
    "canvas": Gradebook.for_canvas,
    "moodle": Gradebook.for_moodle,
}


class Marks(Watching):
    def do_report(self, _: Act) -> None:
        """Download the lesson's report."""
        file = report(self._pool, self._lesson, ticket_only=not self._live)
        self._download(f"report-{self._lesson.name}", file)

    def do_gradebook(self, act: Act) -> None:
        """Download the gradebook: plain, or for Canvas or Moodle."""
        if shape := SHAPES.get(act.value):
            self._download(act.value, shape(self._gradebook()))

    def _download(self, what: str, file: bytes) -> None:
        self.download(f"dicekit-{self._class_name}-{what}.csv", file)

    def _gradebook(self) -> Gradebook:
        return Gradebook(self._pool, self._course.lessons)

    def _learner_values(self, member: Member) -> dict[str, Any]:
        every = [self._results_of(lesson) for lesson in self._course.lessons]
        lessons = []
        for results in every:
            steps, (row,) = self._rows(results, [member])
            if {*row.states} != {State.NOT_STARTED}:
                pairs = zip(steps, row.states, strict=True)
                questions = [(step, state) for step, state in pairs if step.part.kind in MARKED]
                lessons.append(
                    (results.lesson, questions, column_of(results).marks.get(member.name))
                )
        kind = self._pool.setting(PASSWORDS)
        return {
            "member": member,
            "others": [one for one in self._pool.members() if one != member],
            "begun": lessons,
            "recurring": recurring_mistakes(member.name, every),
            "password": kind and spelled(member.password, kind),
        }
