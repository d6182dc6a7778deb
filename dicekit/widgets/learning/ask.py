"""A teacher's own question."""

from collections.abc import Callable
from random import Random
from typing import Any

from ipywidgets import Widget

from dicekit.chance.checks import instance, true_or_false
from dicekit.curriculum.added import NO_LESSON, NOTE_PART, name_of, note_on
from dicekit.curriculum.course import Course
from dicekit.curriculum.place import Place
from dicekit.curriculum.plan import ADDED
from dicekit.language.languages import ENGLISH, speaking
from dicekit.teaching.questions import Explain, Marked, Prediction, Question, drawn
from dicekit.teaching.work import Work
from dicekit.widgets.group import Group
from dicekit.widgets.learning.asking import Asking
from dicekit.widgets.learning.keeper import keeper
from dicekit.widgets.learning.unmarked import Explaining, LookingBack, Predicting
from dicekit.widgets.session import session

EXAMPLE = 'Number("How many pips has a die?", 21)'


class Ask(Group):
    """A question of your own, for any notebook.

    After a `Lesson(...)` it belongs to that lesson, so in a live class it is on the teacher's page
    and in the report.

    Args:
        question: A `Number`, `Choice`, `Tap`, `Prediction` or `Explain`. It can also be a function
            that makes one of the first three from a `random.Random`, so that each learner has
            their own numbers.
        young: Whether to add a keypad, and a button that reads the question aloud.
    """

    def __init__(
        self, question: Question | Callable[[Random], Marked], *, young: bool = False
    ) -> None:
        with speaking(ENGLISH):  # Its name is the same for every learner.
            first = drawn(question, 0) if callable(question) else question
        instance(first, Marked if callable(question) else Question, "A question", EXAMPLE)
        is_young, self._question = true_or_false(young, "young"), question
        with session().lock:
            self._place = self._loose = Place(keeper().desk, NO_LESSON, name_of(first))
            if (lesson := session().lesson) and lesson != Course().start:
                self._place = Place(self._loose.desk, lesson, ADDED + self._loose.name)
                self._keep_with_the_lesson()
                # It has a place of its own to watch from, since a place ignores its own saves.
                for place in (self._place.beside(self._place.name), self._loose):
                    place.watch(self._keep_with_the_lesson)
                    self._on_close.callback(place.unwatch)
            parts = _parts(self._place, question, is_young)
        super().__init__(parts, _dom_classes=["dk-stage"])

    def _keep_with_the_lesson(self) -> None:
        """Bring in an answer that was saved under no lesson, and note what the question is."""
        desk, note = self._place.desk, self._place.beside(self._place.name + NOTE_PART)
        entries = desk.progress.entries
        if self._loose.key in entries and self._place.key not in entries:
            desk.merge({self._place.key: entries[self._loose.key]})
        if self._place.key in entries and note.key not in entries:
            note.save(note_on(self._question, self._place.load(Work).seed))


def _parts(place: Place, question: Any, is_young: bool) -> list[Widget]:
    if isinstance(question, Explain):
        return [Explaining(place, question)]
    if isinstance(question, Prediction):
        kind = LookingBack if question.outcome else Predicting
        return [kind(place, question, is_young=is_young)]
    maker = question if callable(question) else lambda _: question
    return [Asking(place, maker, is_young=is_young)]
