"""A lesson: the bar at the top of its page, and the way to each of its parts."""

from collections.abc import Callable, Mapping
from functools import partial
from importlib import import_module
from typing import TypeVar

from ipywidgets import Widget

from dicekit.chance.checks import instance, one_of
from dicekit.course.outline import outline_of
from dicekit.teaching.desk import Place
from dicekit.widgets.learning.activity import Words
from dicekit.widgets.learning.asking import Asking
from dicekit.widgets.learning.keeper import keeper
from dicekit.widgets.learning.learner_bar import bar_for
from dicekit.widgets.learning.pool import Pool
from dicekit.widgets.learning.ticket import Ticket
from dicekit.widgets.learning.unmarked import LookingBack, Predicting
from dicekit.widgets.session import once_a_session, session

T = TypeVar("T")


@once_a_session
def _parts() -> dict[tuple[str, str, str], Widget]:
    """A cell that is run again shows the widget that it showed before, so nothing piles up."""
    return {}


class Lesson:
    """`Lesson("01-pips")` gives each part of that lesson as a widget, for whoever is learning."""

    def __init__(self, name: str) -> None:
        self._outline, self._keeper = outline_of(name), keeper()
        self._plan, self._is_young = self._outline.plan, self._outline.is_for_the_young

    def bar(self) -> Widget:
        """Whose work this is, and the ways to carry it elsewhere."""
        return self._part("bar", "", lambda _: bar_for(self._keeper, self._outline))

    def say(self, words: str) -> Widget:
        """An instruction, with a button that reads it aloud."""
        return self._part("say", instance(words, str, "Words", '"Tap."'), lambda _: Words(words))

    def activity(self, name: str) -> Widget:
        module = import_module(f"dicekit.widgets.activities.{self._outline.package}")
        return self._part("activity", name, _named(name, module.ACTIVITIES, "activity"))

    def ask(self, name: str) -> Widget:
        maker = _named(name, self._plan.questions, "question")
        return self._part("ask", name, partial(Asking, maker=maker, is_young=self._is_young))

    def predict(self, name: str) -> Widget:
        return self._prediction(Predicting, name)

    def look_back(self, name: str) -> Widget:
        """The learner's prediction again, beside what is so."""
        return self._prediction(LookingBack, name)

    def pool(self, name: str) -> Widget:
        experiment = _named(name, self._plan.experiments, "experiment")
        return self._part("pool", name, partial(Pool, experiment=experiment))

    def ticket(self) -> Widget:
        if not self._plan.ticket:
            raise ValueError("The start page has no exit ticket.")
        return self._part("ticket", "", lambda place: Ticket(place.desk, self._outline))

    def _prediction(self, kind: type[Predicting], name: str) -> Widget:
        prediction = _named(name, self._plan.predictions, "prediction")
        make = partial(kind, prediction=prediction, is_young=self._is_young)
        return self._part(kind.__name__, name, make)

    def _part(self, kind: str, name: str, make: Callable[[Place], Widget]) -> Widget:
        lesson, made = self._outline.name, _parts()
        with session().lock:
            if (key := (lesson, kind, name)) not in made or made[key].comm is None:
                made[key] = make(Place(self._keeper.desk, lesson, name))
            return made[key]

    def __repr__(self) -> str:
        return f"Lesson({self._outline.name!r})"


def _named(name: str, parts: Mapping[str, T], what: str) -> T:
    if not parts:
        raise ValueError(f"This lesson has no {what}.")
    return parts[one_of(name, f"The {what}'s name", list(parts))]
