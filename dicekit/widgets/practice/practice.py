"""The practice page: the list of skills, one skill's questions, and a mixed review."""

from collections.abc import Sequence
from typing import Any

from dicekit.curriculum.levels import SKILL_PART
from dicekit.curriculum.place import Place
from dicekit.curriculum.practising import Practising, skill_called, standing_in, standings
from dicekit.curriculum.skill import Skill, by_age
from dicekit.curriculum.skill_codes import levels_code
from dicekit.language import tr
from dicekit.teaching.answers import Answer
from dicekit.teaching.judging import Verdict
from dicekit.teaching.progress import now
from dicekit.teaching.questions import Marked
from dicekit.widgets.panel import Act
from dicekit.widgets.practice.catching_up import CatchingUp
from dicekit.widgets.session import session


class Practice(CatchingUp[Practising]):
    template = "practice/practice"
    kind = Practising

    def __init__(self, place: Place) -> None:
        super().__init__(place)
        # A standing is saved in the middle of an act, so it must not make the work load again.
        place.watch_all(self.refresh, SKILL_PART)

    @property
    def question(self) -> Marked:
        return self.work.question

    @property
    def answer(self) -> Answer:
        return self.work

    def is_done(self) -> None:
        return None

    def do_skill(self, act: Act) -> None:
        if skill := skill_called(act.value):
            self.work.practise(self.desk.progress, skill)
            self.move_on()

    def do_review(self, _: Act) -> None:
        self.work.start_review(self.desk.progress, now())
        self.move_on()

    def do_list(self, _: Act) -> None:
        self.work.stop()
        self.move_on()

    def do_next(self, _: Act) -> None:
        if self.work.is_over:
            self.work.go_on(self.desk.progress)
            self.move_on()

    def do_help(self, _: Act) -> None:
        self.work.help(self.question)
        self._asked_again = ""
        self._count()

    def _judge(self, given: str, picked: Sequence[str]) -> Verdict:
        verdict = self.work.give(self.question, given, picked)
        self._count()
        return verdict

    def _count(self) -> None:
        if skill := skill_called(self.work.skill):
            standing = standing_in(self.desk.progress, skill)
            self.work.count(standing, now())
            if self.work.is_counted:
                self.place.beside(SKILL_PART + skill.id).save(standing)

    def _warning(self) -> str:
        return self.desk.progress.warning

    def context(self) -> dict[str, Any]:
        progress, work = self.desk.progress, self.work
        if skill := skill_called(work.skill):
            return self._card() | self._skill_values(skill)
        every = standings(progress)
        is_begun = any(one.tried for one in every.values())
        return {
            "view": "reviewed" if work.at_stake else "list",
            "groups": by_age(every),
            "standings": every,
            "reviewed": [*filter(None, map(skill_called, work.at_stake))],
            "due": [skill for skill, one in every.items() if one.is_due(now())],
            "code": is_begun and not session().live_class and levels_code(progress),
        }

    def _skill_values(self, skill: Skill) -> dict[str, Any]:
        work, standing = self.work, standing_in(self.desk.progress, skill)
        number = work.length - len(work.to_come)
        counting = tr("Question {number} of {count}", number=number, count=work.length)
        return {
            "view": "question",
            "kicker": counting if work.at_stake else tr("Your turn"),
            "skill": skill,
            "standing": standing,
            "is_young": skill.is_for_the_young,
            "lesson": next(iter(session().openable([skill.lesson])), ""),
        }
