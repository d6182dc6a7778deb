"""A question with a right answer: its replies, its hints and its solution."""

from collections.abc import Sequence
from copy import copy
from functools import lru_cache
from typing import Any

from dicekit.curriculum.editions import question_digest
from dicekit.curriculum.place import Place
from dicekit.language import tr
from dicekit.language.languages import ENGLISH, language, speaking
from dicekit.teaching.answers import Answer
from dicekit.teaching.judging import Verdict
from dicekit.teaching.questions import Maker, Marked, drawn
from dicekit.teaching.revised import in_form, latest_form
from dicekit.teaching.work import saved_work
from dicekit.widgets.learning.answering import Answering
from dicekit.widgets.panel import Act

TRIES_FOR_NEW_NUMBERS = 12


class Asking(Answering[Answer]):
    """With a `number` it is that question of an exit ticket, which has one try and no hints."""

    template = "learning/question"
    kind = Answer

    def __init__(self, place: Place, maker: Maker, *, is_young: bool, number: int = 0) -> None:
        self._drawn_in = lru_cache(TRIES_FOR_NEW_NUMBERS + 2)(
            lambda _language, seed, form: drawn(in_form(maker, form), seed)
        )
        self._latest_form = latest_form(maker)
        self._is_young, self._number = is_young, number
        super().__init__(place)

    @property
    def question(self) -> Marked:
        return self._drawn(self.work.seed, self._form)

    def _drawn(self, seed: int, form: int) -> Marked:
        return self._drawn_in(language(), seed, form)

    @property
    def answer(self) -> Answer:
        return self.work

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
        with speaking(ENGLISH):
            return question_digest(self.question) if self.place.lesson.is_own else ""

    def do_help(self, _: Act) -> None:
        if not self._number:
            self.work.help(self.question)
            self._asked_again, self.work.asked = "", self._digest()

    def do_another(self, _: Act) -> None:
        if self.work.is_over and (fresh := self._fresh()):
            self.work = fresh
            self.move_on()

    def _judge(self, given: str, picked: Sequence[str]) -> Verdict:
        only_try = bool(self._number)
        verdict = self.work.give(self.question, given, picked, only_try=only_try, form=self._form)
        self.work.asked = self._digest()
        return verdict

    def _fresh(self) -> Answer | None:
        """The same answer sheet with other numbers, if this question has any."""
        fresh = copy(self.work)
        for _ in range(TRIES_FOR_NEW_NUMBERS):
            fresh.draw_again()
            if self._drawn(fresh.seed, self._latest_form) != self.question:
                return fresh
        return None

    def context(self) -> dict[str, Any]:
        values = self._card() | {"is_young": self._is_young}
        if number := self._number:
            kicker = tr("Ticket question {number}: one try, no hints", number=number)
            return values | {"kicker": kicker, "has_help": False}
        return values | {"has_another": self.work.is_over and bool(self._fresh())}
