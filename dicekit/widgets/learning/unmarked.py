"""The questions that are never marked: a prediction, the look back at it, and explaining why."""

from typing import Any

from dicekit.curriculum.added import NO_LESSON
from dicekit.curriculum.place import Place
from dicekit.curriculum.plan import ADDED
from dicekit.curriculum.waiting import experiments_after, first_untried, parts_of
from dicekit.teaching.answers import LONGEST_EXPLANATION, Explained, Predicted
from dicekit.teaching.ids import id_of
from dicekit.teaching.questions import Explain, Prediction
from dicekit.widgets.learning.activity import Card
from dicekit.widgets.panel import Act


class Predicting(Card[Predicted]):
    template = "learning/prediction"
    kind = Predicted

    def __init__(self, place: Place, prediction: Prediction, *, is_young: bool) -> None:
        self._prediction, self._is_young = prediction, is_young
        self._after = experiments_after(place.lesson, place.name)
        super().__init__(place, parts_of(self._after))

    def is_done(self) -> bool:
        return bool(self.work.option)

    def do_pick(self, act: Act) -> None:
        """The first guess stands. One made after the experiment would be no prediction."""
        self.work.option = self.work.option or self._prediction.picked(act.value)

    def context(self) -> dict[str, Any]:
        return {
            "question": self._prediction,
            "work": self.work,
            "picked": self._prediction.picked(self.work.option),
            "name": self.place.name,
            "is_young": self._is_young,
        }


class LookingBack(Predicting):
    template = "learning/look_back"

    def do_reveal(self, _: Act) -> None:
        self.work.has_looked_back |= bool(self.work.option) and not self._waits_for()

    def is_done(self) -> bool:
        return self.work.has_looked_back

    def _waits_for(self) -> str:
        return first_untried(self.desk.progress, self.place.lesson, self._after)

    def context(self) -> dict[str, Any]:
        # An `Ask` is the guess and the look back in one card.
        is_alone = self.place.lesson == NO_LESSON or self.place.name.startswith(ADDED)
        return super().context() | {"waits_for": id_of(self._waits_for()), "is_alone": is_alone}


class Explaining(Card[Explained]):
    template = "learning/explain"
    kind = Explained
    unpaced = ("write",)

    def __init__(self, place: Place, question: Explain) -> None:
        self._question = question
        super().__init__(place)

    def is_done(self) -> bool:
        return self.work.is_done

    def do_write(self, act: Act) -> None:
        if not self.work.is_done:
            self.work.write(act.fields.get("words", ""))

    def do_hand_in(self, act: Act) -> None:
        self.do_write(act)
        self.work.hand_in()

    def context(self) -> dict[str, Any]:
        return {"question": self._question, "work": self.work, "longest": LONGEST_EXPLANATION}
