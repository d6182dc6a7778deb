"""The homework page: a learner's sets, and the questions of the one that is open."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from dicekit.curriculum.class_sets import given_sets, sets_for
from dicekit.curriculum.homework import SET_PART, Attempt, QuestionSet, read_set
from dicekit.curriculum.place import Place
from dicekit.curriculum.skill_codes import hand_in_code
from dicekit.language import tr
from dicekit.teaching.answers import Answer, Try
from dicekit.teaching.desk import GUEST
from dicekit.teaching.judging import Verdict
from dicekit.teaching.questions import Marked, Picking
from dicekit.widgets.panel import Act
from dicekit.widgets.practice.catching_up import CatchingUp
from dicekit.widgets.session import session

POLL_MS = 4000


def _typed_code(act: Act) -> str:
    if not (code := act.fields.get("given", "").strip()):
        raise ValueError(tr("Type your teacher’s code first."))
    return code


class Homework(CatchingUp[Attempt]):
    """Its place is that of the set that is open. In a live class, the teacher says which can be."""

    template = "practice/homework"
    scripts = (*CatchingUp.scripts, "poll", "set_link")
    kind = Attempt

    def __init__(self, place: Place) -> None:
        self._home, self._live = place, session().live_class
        self._open: QuestionSet | None = None
        self._linked: list[QuestionSet] = []
        self._questions: list[Marked] = []
        self._draft = Answer()  # what has been tapped, but not yet given
        super().__init__(place)
        place.watch_all(self.refresh, SET_PART)
        self._on_close.callback(self._leave_the_set)

    @property
    def _set(self) -> QuestionSet:
        if not self._open or self._open not in self._sets():
            raise ValueError(tr("That set is not open now."))
        return self._open

    def _sets(self) -> list[QuestionSet]:
        return [*dict.fromkeys([*self._linked, *sets_for(self.desk.progress, self._live)])]

    def _shows_marks(self, of: QuestionSet, attempt: Attempt) -> bool:
        if self._live and of.is_test:
            return attempt.is_handed_in and given_sets(self._live)[of].is_released
        return attempt.is_released or not of.is_test

    @property
    def question(self) -> Marked:
        if self.work.at not in range(self._set.length):
            raise ValueError(tr("Pick a question first."))
        return self._questions[self.work.at]

    @property
    def answer(self) -> Answer:
        """Until a test is released, its card is given nothing that could show a mark."""
        work = self.work
        if self._shows_marks(self._set, work):
            unanswered = Answer(sees_solution=True) if work.is_handed_in else self._draft
            return work.answers.get(work.at, unanswered)
        return self._draft

    def is_done(self) -> None:
        return None

    def do_open(self, act: Act) -> None:
        """Open the set of the button that was pressed, or the one whose code was typed."""
        of = read_set(act.value or _typed_code(act))
        if self._live and of not in self._sets():
            raise ValueError(tr("That set is not open now."))
        self._turn_to(of)
        self.place.save(self.work)  # so that it is on the list from now on
        if self.work.is_handed_in:
            self._go(of.length)  # where the mark and the code are

    def do_list(self, _: Act) -> None:
        self._turn_to(None)

    def do_go(self, act: Act) -> None:
        """Go to a question, or past the last to the end. In a test, a new answer is kept."""
        if self._set.is_test and (new := self._not_yet_given(act)):
            super()._give(*new)
            if self._asked_again:
                return
        if act.value in map(str, range(self._set.length + 1)):
            self._go(int(act.value))

    def _not_yet_given(self, act: Act) -> tuple[str, Sequence[str]] | None:
        last, tapped = self._draft.last or Try("", False), self._draft.tapped
        if tapped and tapped != last.picked and isinstance(question := self.question, Picking):
            return question.words_for(tapped), tapped
        return None if act.typed.strip() in ("", last.given) else (act.typed, ())

    def do_hand_in(self, _: Act) -> None:
        if self.work.at not in range(self._set.length):
            self.work.is_handed_in = True

    def do_release(self, act: Act) -> None:
        code = _typed_code(act)
        self.work.release(self._set, code)

    def _judge(self, given: str, picked: Sequence[str]) -> Verdict:
        return self.work.give(self._set, self.question, given, picked)

    def _give(self, given: str, picked: Sequence[str] = ()) -> None:
        super()._give(given, picked)
        if self._set.is_test and not (self._asked_again or self.work.is_handed_in):
            self._go(self.work.at + 1)

    def _go(self, at: int) -> None:
        self.work.at = at
        self._start_draft()
        self.move_on()

    def _start_draft(self) -> None:
        given = self.work.answers.get(self.work.at, Answer()).first
        unmarked = given and replace(given, right=False, mistake="")
        self._draft = Answer(last=unmarked, tapped=[*given.picked] if given else [])

    def _leave_the_set(self) -> None:
        if self.place is not self._home:
            self.place.unwatch()

    def _turn_to(self, of: QuestionSet | None) -> None:
        self._leave_the_set()
        self._open, self._whose = of, self.desk.progress
        self.place = self._home.beside(of.part) if of else self._home
        if of:
            self.place.watch(self._reload)
        self._load()
        self.move_on()

    def _load(self) -> None:
        super()._load()
        self._questions = self._open.questions(self.work.seed) if self._open else []
        self._start_draft()

    def _reload(self) -> None:
        if self._open and self._whose is not self.desk.progress:
            return self._turn_to(None)  # One learner's set is not put before the next.
        return super()._reload()

    def _receive(self, message: Any, file: bytes) -> None:
        match message:
            case {"link": str(code)} if not self._live:
                with self.explaining():
                    self._linked = [read_set(code)]
                    self.refresh()
            case {"poll": True}:
                with suppress(OSError):  # The page will soon ask again.
                    self.refresh()
            case _:
                super()._receive(message, file)

    def _reply(self) -> tuple[str, str]:
        if not self._shows_marks(self._set, self.work):
            is_kept = self.work.at in self.work.answers and not self._warning()
            return self._asked_again or (tr("Your answer is saved.") if is_kept else ""), ""
        if self.answer.is_from_a_code:
            return tr("You did not answer this one."), ""
        return super()._reply()

    def _marks(self) -> dict[str, str]:
        if self._shows_marks(self._set, self.work):
            return super()._marks()
        return dict.fromkeys(self._draft.tapped, "on")

    def context(self) -> dict[str, Any]:
        progress, work, sets = self.desk.progress, self.work, self._sets()
        values: dict[str, Any] = {
            "poll": self._live and POLL_MS,
            "is_guest": self.desk.seats(GUEST),
        }
        if not (of := self._open) or of not in sets:
            attempts = {one: self._home.beside(one.part).load(Attempt) for one in sets}
            rows = [(one, own, self._shows_marks(one, own)) for one, own in attempts.items()]
            return values | {"view": "list", "rows": rows}
        shows_marks = self._shows_marks(of, work)
        values |= {"of": of, "attempt": work, "shows_marks": shows_marks}
        if work.at not in range(of.length) or (work.is_handed_in and not shows_marks):
            code = work.is_handed_in and not self._live and hand_in_code(progress, of, work)
            return values | {"view": "end", "code": code, "is_saved": not self._warning()}
        return self._card() | values | self._question_values(of)

    def _question_values(self, of: QuestionSet) -> dict[str, Any]:
        at = self.work.at
        return {
            "view": "question",
            "kicker": tr("Question {number} of {count}", number=at + 1, count=of.length)
            if of.is_test
            else tr("Question {number} of {count}: one try", number=at + 1, count=of.length),
            "check": tr("Save") if of.is_test else tr("Check"),
            "has_help": False,
            "is_young": of.slots[at][0].is_for_the_young,
        }
