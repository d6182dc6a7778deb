"""Practice: one skill's questions without end, or a mixed review of several."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from dicekit.curriculum.course import Course, skills
from dicekit.curriculum.levels import MASTERED, READY, SKILL_PART, Standing
from dicekit.curriculum.marks import answers_to
from dicekit.curriculum.skill import HARDER, USUAL, Skill
from dicekit.language import tr
from dicekit.teaching.answers import Answer
from dicekit.teaching.ids import id_of
from dicekit.teaching.progress import Progress
from dicekit.teaching.questions import Marked

MOST_REVIEWED, FEWEST_MIXED = 4, 3


def skill_called(id_: str) -> Skill | None:
    return next((skill for skill in skills() if skill.id == id_), None)


def standing_key(skill: Skill) -> str:
    return Course().start.key(SKILL_PART + skill.id)


def standing_in(progress: Progress, skill: Skill) -> Standing:
    standing = progress.work(standing_key(skill), Standing)
    owed = standing.owed if standing.tried else _made_in_its_lesson(progress, skill)
    # A mistake that none of the skill's questions has could never be ended.
    standing.owed = {mistake: due for mistake, due in owed.items() if mistake in skill.mistakes}
    return standing


def _made_in_its_lesson(progress: Progress, skill: Skill) -> dict[str, int]:
    """Practice starts with the mistakes that were made in the skill's lesson."""
    made = Standing()
    if any(key.startswith(f"{skill.lesson}/") for key in progress.entries):
        lesson = Course().lesson(skill.lesson)
        for answer in answers_to(progress, lesson, lesson.plan.marked):
            for mistake in answer.mistakes:
                made.owe(id_of(mistake))
    return made.owed


def standings(progress: Progress) -> dict[Skill, Standing]:
    """Where the learner stands in every skill."""
    fresh, saved = Standing(), progress.entries
    return {
        skill: standing_in(progress, skill) if standing_key(skill) in saved else fresh
        for skill in skills()
    }


@dataclass
class Practising(Answer):
    """The question on show, with its answer. With no `skill`, the list of skills is on show.

    In a review, `to_come` has the skill and form of each question that is left, and `at_stake`
    the skills that it could make mastered. `news` is an id for what the first try did to the level.
    """

    skill: str = ""
    form: int = 0
    question_seed: int = 0
    is_counted: bool = False
    news: str = ""
    to_come: list[tuple[str, int]] = field(default_factory=list)
    at_stake: list[str] = field(default_factory=list)
    length: int = 0

    @property
    def rank(self) -> int:
        return 0

    @property
    def question(self) -> Marked:
        if not (skill := skill_called(self.skill)):
            raise ValueError(tr("Pick a skill first."))
        return skill.question(self.form, self.question_seed)

    def pose(self, progress: Progress, skill: Skill, form: int | None = None) -> None:
        self.clear()
        self.first, self.hints_used, self.mistakes, self.tries = None, 0, [], []
        self.skill, self.is_done, self.is_counted, self.news = skill.id, False, False, ""
        self.form, self.question_seed = standing_in(progress, skill).next_question(skill, form)

    def practise(self, progress: Progress, skill: Skill) -> None:
        self.stop()
        self.pose(progress, skill)

    def start_review(self, progress: Progress, now: int) -> None:
        """Two questions on each skill that is due, with other skills between them."""
        everything = standings(progress)
        due = [skill for skill, one in everything.items() if one.is_due(now)][:MOST_REVIEWED]
        if not due:
            raise ValueError(
                tr("Nothing is ready for review yet. Reach level 3, and come back later.")
            )
        others = [*_to_mix_in(everything, due)][: max(FEWEST_MIXED - len(due), 0)]
        self.next_luck().shuffle(due)
        self.to_come = [
            *((skill.id, USUAL) for skill in due),
            *((skill.id, min(everything[skill].form, USUAL)) for skill in others),
            *((skill.id, HARDER) for skill in due),
        ]
        self.at_stake, self.length = [skill.id for skill in due], len(self.to_come)
        self.go_on(progress)

    def go_on(self, progress: Progress) -> None:
        """The next question, or the end of a review."""
        id_, form = self.skill, None
        if self.at_stake:
            id_, form = self.to_come.pop(0) if self.to_come else ("", None)
        self.skill = ""
        if skill := skill_called(id_):
            self.pose(progress, skill, form)

    def stop(self) -> None:
        """Go back to the list. A review that is not over can be started afresh."""
        self.skill, self.to_come, self.at_stake = "", [], []

    def count(self, standing: Standing, now: int) -> None:
        """Bring `standing` up to date with the latest try or hint."""
        if self.last:
            standing.owe(self.last.mistake)
        if self.is_counted or not (self.last or self.hints):
            return
        before, self.is_counted = standing.level, True
        standing.meet(self.question)
        if self.is_right:
            standing.succeed(self.question, self.form, now)
            self._settle_review(standing, now)
        elif self.at_stake and standing.level >= READY:
            standing.fail_review()
        elif self.last:
            standing.miss(now)
        else:
            standing.take_hint()
        if standing.level != before:
            is_up = standing.level > before
            self.news = "mastered" if standing.level == MASTERED else "up" if is_up else "down"

    def _settle_review(self, standing: Standing, now: int) -> None:
        is_last = all(id_ != self.skill for id_, _ in self.to_come)
        if self.skill in self.at_stake and is_last:
            standing.pass_review(now)


def _to_mix_in(everything: dict[Skill, Standing], due: list[Skill]) -> Iterator[Skill]:
    """The learner's best other skills, and after those the ones that are nearest below."""
    order = [*everything]
    place = order.index(due[0])

    def fitness(skill: Skill) -> tuple[int, bool, int]:
        return -everything[skill].level, order.index(skill) > place, abs(order.index(skill) - place)

    return (skill for skill in sorted(order, key=fitness) if skill not in due)
