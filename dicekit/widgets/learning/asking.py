"""A question with a right answer: its replies, its hints and its solution."""

from collections.abc import Sequence
from copy import copy
from functools import lru_cache
from typing import Any

from dicekit.curriculum.editions import question_digest
from dicekit.curriculum.place import Place
from dicekit.teaching.answers import Answer
from dicekit.teaching.judging import RIGHT, WRONG
from dicekit.teaching.questions import Maker, Marked, Picking, Tap, drawn
from dicekit.teaching.revised import in_form, latest_form
from dicekit.teaching.work import saved_work
from dicekit.widgets.learning.activity import Card
from dicekit.widgets.panel import Act

TRIES_FOR_NEW_NUMBERS = 12
FROM_A_CODE = {
    True: ("You got this one right before.", "yes"),
    False: ("Your first try at this one was not right.", "no"),
    None: ("You did this one before.", ""),
}


class Asking(Card[Answer]):
    """With a `number` it is that question of an exit ticket, which has one try and no hints."""

    template = "learning/question"
    kind = Answer

    def __init__(self, place: Place, maker: Maker, *, is_young: bool, number: int = 0) -> None:
        self._drawn = lru_cache(TRIES_FOR_NEW_NUMBERS + 1)(
            lambda seed, form: drawn(in_form(maker, form), seed)
        )
        self._latest_form = latest_form(maker)
        self._is_young, self._number = is_young, number
        self._asked_again = ""
        self._replies = 0  # so that the same reply twice is heard twice
        super().__init__(place)

    @property
    def question(self) -> Marked:
        return self._drawn(self.work.seed, self._form)

    @property
    def _form(self) -> int:
        """Numbers that have been tried keep the form that they were tried in."""
        return self.work.last.form if self.work.last else self._latest_form

    def is_done(self) -> bool:
        return self.work.is_over if self._number else self.work.is_done

    def _load(self) -> None:
        super()._load()
        # An edit to a plan may change only rare numbers, which the part's edition does not see.
        if self.work.asked not in ("", self._digest()):
            self.work.clear()
        self.work.find_ids(self.question)
        self._saved = saved_work(self.work)

    def _digest(self) -> str:
        return question_digest(self.question) if self.place.lesson.is_own else ""

    def do_check(self, act: Act) -> None:
        if isinstance(question := self.question, Picking):
            self._give(question.words_for(self.work.tapped), self.work.tapped)
        else:
            self._give(act.typed)

    def do_pick(self, act: Act) -> None:
        question = self.question
        if not isinstance(question, Picking) or act.value not in question.labels:
            return
        if not (isinstance(question, Tap) and question.every):
            self._give(question.labels[act.value], [act.value])
        elif not self.work.is_over:
            tapped = set(self.work.tapped) ^ {act.value}
            self.work.tapped = [id_ for id_ in question.labels if id_ in tapped]

    def do_help(self, _: Act) -> None:
        if not self._number:
            self.work.help(self.question)
            self._asked_again, self.work.asked = "", self._digest()

    def do_another(self, _: Act) -> None:
        if self.work.is_over and (fresh := self._fresh()):
            self.work, self._asked_again = fresh, ""
            self.move_on()

    def _give(self, given: str, picked: Sequence[str] = ()) -> None:
        if not self.work.is_over:
            verdict = self.work.give(
                self.question, given, picked, only_try=bool(self._number), form=self._form
            )
            self._asked_again = "" if verdict.counts else verdict.message
            self._replies += 1
            self.work.asked = self._digest()

    def _fresh(self) -> Answer | None:
        """The same answer sheet with other numbers, if this question has any."""
        fresh = copy(self.work)
        for _ in range(TRIES_FOR_NEW_NUMBERS):
            fresh.draw_again()
            if self._drawn(fresh.seed, self._latest_form) != self.question:
                return fresh
        return None

    def context(self) -> dict[str, Any]:
        question, answer = self.question, self.work
        said, mood = self._reply()
        return {
            "question": question,
            "answer": answer,
            "name": self.place.name,
            "number": self._number,
            "is_young": self._is_young,
            "said": said,
            "mood": mood,
            "replies": self._replies,
            "has_another": answer.is_over and not self._number and bool(self._fresh()),
            "marks": self._marks(),
        }

    def _reply(self) -> tuple[str, str]:
        """What the card says to the last try, and whether it looks right or wrong."""
        answer = self.work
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
        question, answer = self.question, self.work
        if not isinstance(question, Picking):
            return {}
        marks = dict.fromkeys(answer.tapped, "on")
        if answer.last and not (isinstance(question, Tap) and question.every):
            marks |= dict.fromkeys(answer.last.picked, "yes" if answer.last.right else "no")
        if answer.is_over and not answer.is_from_a_code and "yes" not in marks.values():
            marks = dict.fromkeys(marks, "no") | dict.fromkeys(question.right_ids, "yes")
        return marks
