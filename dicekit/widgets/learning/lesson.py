"""A lesson: the bar at the top of its page, and the way to each of its parts."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from ipywidgets import Widget

from dicekit.chance.checks import instance, one_of
from dicekit.curriculum.place import Place
from dicekit.language.notebooks import translated_words
from dicekit.widgets.learning.activity import Words
from dicekit.widgets.learning.asking import Asking
from dicekit.widgets.learning.exercise import offer_exercises
from dicekit.widgets.learning.finding import FindingCard
from dicekit.widgets.learning.keeper import keeper
from dicekit.widgets.learning.learner_bar import bar_for
from dicekit.widgets.learning.pool import Pooling
from dicekit.widgets.learning.rolling import Rolling
from dicekit.widgets.learning.ticket import Ticket
from dicekit.widgets.learning.unmarked import LookingBack, Predicting
from dicekit.widgets.session import session

T = TypeVar("T")


class Lesson:
    """One lesson. Each method returns a part of it, which shows as the last line of a cell.

    Every part saves its work for whoever is learning.

    Args:
        name: The name of a built-in lesson's notebook, such as "01-pips". For a lesson of your
            own it is "two-dice", say, where `two-dice.plan.py` is in this notebook's folder.
    """

    def __init__(self, name: str) -> None:
        self._outline = session().lesson = session().course().lesson(name)
        self._keeper = keeper()
        self._plan, self._is_young = self._outline.plan, self._outline.is_for_the_young
        offer_exercises(self.activity)

    def bar(self) -> Widget:
        """Return the bar that says whose work this is, and lets them carry it elsewhere."""
        return self._part("bar", "", lambda _: bar_for(self._keeper, self._outline))

    def say(self, words: str) -> Widget:
        """Return a card that shows the `words`, with a button that reads them aloud."""
        said = translated_words(instance(words, str, "Words", '"Tap."'), self._outline.catalogue)
        return self._part("say", said, lambda _: Words(said))

    def activity(self, name: str) -> Widget:
        """Return the lesson's own widget of that `name`, such as a game or a dice lab."""
        return self._part("activity", name, _named(name, self._outline.activities, "activity"))

    def ask(self, name: str) -> Widget:
        """Return the plan's practice question of that `name`, with its hints and solution."""
        _named(name, self._plan.questions, "question")
        make = partial(Asking, maker=self._plan.marked[name], is_young=self._is_young)
        return self._part("ask", name, make)

    def predict(self, name: str) -> Widget:
        """Return the plan's prediction of that `name`. The first guess stands."""
        return self._prediction(Predicting, name)

    def look_back(self, name: str) -> Widget:
        """Return the learner's guess in the prediction of that `name`, beside what is so."""
        return self._prediction(LookingBack, name)

    def experiment(self, name: str) -> Widget:
        """Return Roll buttons and a tally for the plan's experiment of that `name`.

        A learner can enter real dice instead. A chart appears when they have all their results.
        """
        experiment = _named(name, self._plan.experiments, "experiment")
        return self._part("experiment", name, partial(Rolling, experiment=experiment))

    def pool(self, name: str) -> Widget:
        """Return a chart of the whole class's results in the experiment of that `name`.

        The class is a live one, one whose code is typed in, or a pretend one.
        """
        experiment = _named(name, self._plan.experiments, "experiment")
        return self._part("pool", name, partial(Pooling, experiment=experiment))

    def finding(self, name: str) -> Widget:
        """Return the plan's finding of that `name`, which opens once its experiment is tried."""
        finding = _named(name, self._plan.findings, "finding")
        return self._part("finding", name, partial(FindingCard, finding=finding))

    def ticket(self) -> Widget:
        """Return the exit ticket: its questions, which have one try each, and how it went."""
        if not (self._plan.ticket or self._plan.why):
            raise ValueError(f"“{self._plan.title}” has no exit ticket.")
        return self._part("ticket", "", lambda place: Ticket(place.desk, self._outline))

    def _prediction(self, kind: type[Predicting], name: str) -> Widget:
        prediction = _named(name, self._plan.predictions, "prediction")
        make = partial(kind, prediction=prediction, is_young=self._is_young)
        return self._part(kind.__name__, name, make)

    def _part(self, kind: str, name: str, make: Callable[[Place], Widget]) -> Widget:
        lesson, made = self._outline, session().parts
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
