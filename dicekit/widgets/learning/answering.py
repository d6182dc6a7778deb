"""What every question's card does, wherever its question comes from and its answer is kept."""

from collections.abc import Sequence
from typing import Any

from dicekit.language import sentences, tr
from dicekit.teaching.answers import Answer
from dicekit.teaching.judging import RIGHT, WRONG, Verdict
from dicekit.teaching.questions import Choice, Marked, Picking, Tap
from dicekit.teaching.work import W
from dicekit.widgets.learning.activity import Card
from dicekit.widgets.panel import Act

FROM_A_CODE = {
    True: (tr("You got this one right before."), "yes"),
    False: (tr("Your first try at this one was not right."), "no"),
    None: (tr("You did this one before."), ""),
}


class Answering(Card[W]):
    """A subclass says which `question` and `answer` are on show, and how to `_judge` a try."""

    _asked_again = ""
    _replies = 0  # so that the same reply twice is heard twice

    @property
    def question(self) -> Marked:
        raise NotImplementedError

    @property
    def answer(self) -> Answer:
        raise NotImplementedError

    def _judge(self, given: str, picked: Sequence[str]) -> Verdict:
        raise NotImplementedError

    def move_on(self) -> None:
        self._asked_again = ""
        super().move_on()

    def do_check(self, act: Act) -> None:
        if isinstance(question := self.question, Picking):
            self._give(question.words_for(self.answer.tapped), self.answer.tapped)
        else:
            self._give(act.typed)

    def do_pick(self, act: Act) -> None:
        question, answer = self.question, self.answer
        if not isinstance(question, Picking) or act.value not in question.labels:
            return
        if not (isinstance(question, Tap) and question.every):
            self._give(question.labels[act.value], [act.value])
        elif not answer.is_over:
            tapped = set(answer.tapped) ^ {act.value}
            answer.tapped = [id_ for id_ in question.labels if id_ in tapped]

    def _give(self, given: str, picked: Sequence[str] = ()) -> None:
        if not self.answer.is_over:
            verdict = self._judge(given, picked)
            self._asked_again = "" if verdict.counts else verdict.message
            self._replies += 1

    def _card(self) -> dict[str, Any]:
        """The values for `learning/question.html`, as a practice question has them."""
        said, mood = self._reply()
        return {
            "question": self.question,
            "spoken": _spoken(self.question),
            "answer": self.answer,
            "name": self.place.name,
            "kicker": tr("Your turn"),
            "check": tr("Check"),
            "has_help": True,
            "has_another": False,
            "said": said,
            "mood": mood,
            "replies": self._replies,
            "marks": self._marks(),
        }

    def _reply(self) -> tuple[str, str]:
        """What the card says to the last try, and whether it looks right or wrong."""
        answer = self.answer
        if answer.is_from_a_code:
            return FROM_A_CODE[answer.first.right if answer.first else None]
        if self._asked_again or not answer.last:
            return self._asked_again, ""
        # A try keeps the mark that it was given, even if a later dicekit would judge it otherwise.
        question, given = self.question, answer.last.given
        if isinstance(question, Picking):
            given = question.words_for(answer.last.picked)
        verdict = question.check(given)
        if verdict.right != answer.last.right or not verdict.counts:
            verdict = RIGHT if answer.last.right else WRONG
        return verdict.message, "yes" if verdict.right else "no"

    def _marks(self) -> dict[str, str]:
        """How each option or target looks, by its id: picked, right or wrong."""
        question, answer = self.question, self.answer
        if not isinstance(question, Picking):
            return {}
        marks = dict.fromkeys(answer.tapped, "on")
        if answer.last and not (isinstance(question, Tap) and question.every):
            marks |= dict.fromkeys(answer.last.picked, "yes" if answer.last.right else "no")
        if answer.is_over and not answer.is_from_a_code and "yes" not in marks.values():
            marks = dict.fromkeys(marks, "no") | dict.fromkeys(question.right_ids, "yes")
        return marks


def _spoken(question: Marked) -> str:
    """The question as it is read aloud, with any options."""
    if not isinstance(question, Choice):
        return question.text
    options, *others = question.labels.values()
    for option in others:
        options = tr("{first}, or {second}", context="in a question", first=options, second=option)
    return sentences(question.text, tr("{options}?", options=options))
