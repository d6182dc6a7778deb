"""The questions that are never marked: a prediction, the look back at it, and explaining why."""

from typing import Any

from dicekit.curriculum.place import Place
from dicekit.teaching.answers import LONGEST_EXPLANATION, Explained, Predicted
from dicekit.teaching.questions import Explain, Prediction
from dicekit.widgets.learning.activity import Card
from dicekit.widgets.panel import Act


class Predicting(Card[Predicted]):
    template = "learning/prediction"
    kind = Predicted

    def __init__(self, place: Place, prediction: Prediction, *, is_young: bool) -> None:
        self._prediction, self._is_young = prediction, is_young
        super().__init__(place)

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
        self.work.has_looked_back = bool(self.work.option)


class Explaining(Card[Explained]):
    template = "learning/explain"
    kind = Explained

    def __init__(self, place: Place, question: Explain) -> None:
        self._question = question
        super().__init__(place)

    def do_write(self, act: Act) -> None:
        if not self.work.is_done:
            self.work.write(act.fields.get("words", ""))

    def do_hand_in(self, act: Act) -> None:
        self.do_write(act)
        self.work.hand_in()

    def context(self) -> dict[str, Any]:
        return {"question": self._question, "work": self.work, "longest": LONGEST_EXPLANATION}
