"""The sets that a class has been given, and everyone's attempts and levels."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from dicekit.classroom.pool import LessonWork, Pool, keep, kept
from dicekit.curriculum.course import Course
from dicekit.curriculum.homework import (
    SET_PART,
    Attempt,
    QuestionSet,
    begun_sets,
    new_set,
    read_set,
)
from dicekit.curriculum.levels import SKILL_PART, Standing
from dicekit.curriculum.skill import Skill
from dicekit.teaching.progress import Progress
from dicekit.teaching.work import W, loaded_work

SETS = "sets"  # the setting


@dataclass
class Given:
    """A set's code, and the code that releases it. Only the class that made it has the second."""

    code: str
    release_code: str = ""
    is_released: bool = False
    is_withdrawn: bool = False


@dataclass(frozen=True)
class SetResults:
    """`attempts` is by name, for those who have answered a question or handed in."""

    of: QuestionSet
    given: Given
    attempts: Mapping[str, Attempt]

    def by_skill(self) -> dict[Skill, tuple[int, int, Counter[str]]]:
        """How many answers were right, how many there were, and the words for their mistakes."""
        found = {}
        for skill in self.of.skills:
            places = [at for at, (one, _) in enumerate(self.of.slots) if one is skill]
            answers = (one.answers.get(at) for one in self.attempts.values() for at in places)
            tries = [answer.first for answer in answers if answer and answer.first]
            made = Counter(filter(None, (skill.mistakes.get(one.mistake) for one in tries)))
            found[skill] = sum(one.right for one in tries), len(tries), made
        return found


def given_sets(pool: Pool) -> dict[QuestionSet, Given]:
    found = {}
    for given in kept(pool, SETS, list[Given]):
        with suppress(ValueError):
            found[read_set(given.code)] = given
    return found


def sets_for(progress: Progress, live_class: Pool | None) -> list[QuestionSet]:
    """Those that a learner can open, the newest first. In a live class, the teacher decides."""
    if live_class:
        return [of for of, one in given_sets(live_class).items() if not one.is_withdrawn][::-1]
    return [*begun_sets(progress)]


def give_set(pool: Pool, chosen: Sequence[Skill], length: int, *, is_test: bool) -> QuestionSet:
    numbers = [one.of.number for one in set_results(pool) if one.of.is_test == is_test]
    of, release_code = new_set(max(numbers, default=0) + 1, chosen, length, is_test=is_test)
    note_set(pool, Given(of.code, release_code))
    return of


def note_set(pool: Pool, given: Given) -> None:
    every = {one.code: one for one in kept(pool, SETS, list[Given])} | {given.code: given}
    keep(pool, SETS, [*every.values()])


def set_results(pool: Pool) -> list[SetResults]:
    """The sets that were given here, and then any other whose codes were handed in."""
    sets, attempts = given_sets(pool), _by_part(pool.work(Course().start.name, SET_PART), Attempt)
    for part in attempts:
        with suppress(ValueError):
            of = read_set(part.removeprefix(SET_PART))
            sets.setdefault(of, Given(of.code))
    return [
        SetResults(of, given, {n: one for n, one in attempts.get(of.part, {}).items() if one.rank})
        for of, given in sets.items()
    ]


def class_levels(pool: Pool) -> dict[str, dict[str, Standing]]:
    """By the skill's id, and then by name."""
    found = _by_part(pool.work(Course().start.name, SKILL_PART), Standing)
    return {part.removeprefix(SKILL_PART): standings for part, standings in found.items()}


def _by_part(work: LessonWork, kind: type[W]) -> dict[str, dict[str, W]]:
    found: dict[str, dict[str, W]] = {}
    for learner, entries in work.items():
        for part, entry in entries.items():
            with suppress(ValueError):
                found.setdefault(part, {})[learner] = loaded_work(kind, entry.value)
    return found
