"""A teacher's own question."""

from collections.abc import Callable
from hashlib import sha256
from random import Random
from typing import Any

from ipywidgets import Widget

from dicekit.chance.checks import instance, true_or_false
from dicekit.teaching.desk import Place
from dicekit.teaching.questions import Explain, Marked, Prediction, Question, drawn
from dicekit.widgets.group import Group
from dicekit.widgets.learning.asking import Asking
from dicekit.widgets.learning.keeper import keeper
from dicekit.widgets.learning.unmarked import Explaining, LookingBack, Predicting
from dicekit.widgets.session import session

EXAMPLE = 'Number("How many pips has a die?", 21)'


class Ask(Group):
    """Shows a question, or those that a function makes from a `random.Random`.

    `young` adds a keypad, and a button that reads the question aloud.
    """

    def __init__(
        self, question: Question | Callable[[Random], Marked], *, young: bool = False
    ) -> None:
        first = drawn(question, 0) if callable(question) else question
        instance(first, Marked if callable(question) else Question, "A question", EXAMPLE)
        # A question that is changed is another question, with its own answers.
        said = f"{first.text} {first.pictures} {getattr(first, 'key', '')}"
        name = sha256(said.encode(errors="replace")).hexdigest()[:16]
        with session().lock:
            parts = _parts(
                Place(keeper().desk, "own", name), question, true_or_false(young, "young")
            )
        super().__init__(parts, _dom_classes=["dk-stage"])


def _parts(place: Place, question: Any, is_young: bool) -> list[Widget]:
    if isinstance(question, Explain):
        return [Explaining(place, question)]
    if isinstance(question, Prediction):
        kind = LookingBack if question.outcome else Predicting
        return [kind(place, question, is_young=is_young)]
    maker = question if callable(question) else lambda _: question
    return [Asking(place, maker, is_young=is_young)]
