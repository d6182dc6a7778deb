"""What every part of the teacher's page shares: the class, its lesson, and asking first."""

from collections.abc import Callable
from dataclasses import dataclass

from dicekit.classroom.members import GONE, Member
from dicekit.classroom.pool import USUAL_NAME, Pool
from dicekit.curriculum.class_results import ClassResults
from dicekit.curriculum.coded_class import CodedClass
from dicekit.curriculum.coded_classes import CodedClasses
from dicekit.curriculum.outline import Outline
from dicekit.curriculum.steps import Step, coded_steps, steps_in
from dicekit.disk import home
from dicekit.language import tr
from dicekit.widgets.panel import Act
from dicekit.widgets.session import session
from dicekit.widgets.teacher.private import PrivatePanel


@dataclass(frozen=True)
class Sure:
    """A question that comes before something that cannot be undone. `yes` is its button."""

    words: str
    yes: str
    action: Callable[[], object]
    number: int


class TeacherPanel(PrivatePanel):
    """A live class and a class by code differ only in how the work comes in."""

    def __init__(self) -> None:
        self._course, self._live = session().course(), session().live_class
        self._classes = None if self._live else CodedClasses(home(), self._course.lessons)
        self._sure: Sure | None = None
        self._questions = self._boxes = 0  # A new number for the boxes empties them.
        self._forget()
        super().__init__()

    def _forget(self) -> None:
        """Drop all that is on show of a class that has been deleted or left."""
        self._sure, self._news = None, ""
        self._boxes += 1

    @property
    def _coded(self) -> CodedClass | None:
        return self._classes.open if self._classes else None

    @property
    def _pool(self) -> Pool:
        pool = self._live or self._coded
        assert pool
        return pool

    @property
    def _class_name(self) -> str:
        return self._pool.setting("name") or USUAL_NAME

    @property
    def _class_title(self) -> str:
        return tr("My class") if self._class_name == USUAL_NAME else self._class_name

    @property
    def _lesson(self) -> Outline:
        chosen, lessons = self._pool.setting("lesson"), self._course.lessons
        return next((one for one in lessons if one.name == chosen), lessons[0])

    def _steps_of(self, lesson: Outline) -> list[Step]:
        if self._live:
            return steps_in(self._course.notebook(lesson.name), lesson)
        return coded_steps(lesson)

    def _step(self, id_: str | None) -> Step:
        if not (found := [step for step in self._steps_of(self._lesson) if step.id == id_]):
            raise ValueError(tr("Choose a step first."))
        return found[0]

    def _results_of(self, lesson: Outline) -> ClassResults:
        return ClassResults(lesson, self._pool.work(lesson.name))

    def _member(self, key: str | None) -> Member:
        if not (found := [one for one in self._pool.members() if one.key == key]):
            raise ValueError(GONE)
        return found[0]

    def _ask(self, words: str, yes: str, action: Callable[[], object]) -> None:
        self._questions += 1
        self._sure = Sure(words, yes, action, self._questions)

    def do_sure(self, act: Act) -> None:
        """Take the answer to the question that is on show: its number for yes."""
        sure, self._sure = self._sure, None
        if sure and act.value == str(sure.number):
            sure.action()
