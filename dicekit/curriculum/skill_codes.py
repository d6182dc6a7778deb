"""The codes that hand in a set of questions, or a learner's levels."""

from dicekit.classroom.code_finder import findable_code, numbers_of
from dicekit.classroom.signature import GUESTS, Signature, former_guests
from dicekit.curriculum.course import Course, skills
from dicekit.curriculum.homework import Attempt, QuestionSet
from dicekit.curriculum.levels import MASTERED, SKILL_PART, Standing
from dicekit.curriculum.marks import FIRST_MISTAKE, digit_of_try, try_of_digit
from dicekit.curriculum.practising import standings
from dicekit.curriculum.skill import Skill
from dicekit.teaching.answers import Answer
from dicekit.teaching.codes import Unpacker, any_size, packed, slip_unless
from dicekit.teaching.progress import Progress
from dicekit.teaching.work import Work

HAND_IN, LEVELS = "W", "V"  # the first letters of their codes
MARKS, MOST_SKILLS = 16, 100
_STANDINGS = MASTERED + 2  # not begun, and then each level from 0

# By its name, each work with a key by which a later one sorts higher.
Works = dict[str, tuple[tuple[int, ...], Work]]


def hand_in_code(progress: Progress, of: QuestionSet, attempt: Attempt) -> str:
    """It holds the set too, so that it can be read by a teacher's page that never saw the set."""
    slots = enumerate(of.slots)
    marks = [(_mark(attempt.answers.get(at), skill), MARKS) for at, (skill, _) in slots]
    digits = [*Signature.of(progress).digits(), *of.digits(), *marks]
    return findable_code(packed(digits), HAND_IN, _guest_with(progress, of.part))


def levels_code(progress: Progress) -> str:
    """The number of questions that were tried puts one learner's codes in order."""
    every = standings(progress).values()
    digits = [*Signature.of(progress).digits(), *any_size(sum(max(one.tried, 0) for one in every))]
    digits += any_size(len(every))
    digits += [(one.level + 1 if one.tried else 0, _STANDINGS) for one in every]
    return findable_code(packed(digits), LEVELS, _guest_with(progress, SKILL_PART))


def _guest_with(progress: Progress, part: str) -> int | None:
    """The last Guest whose work of this kind the learner brought along."""
    start, guests = Course().start.key(part), reversed([*former_guests(progress)])
    had = (one for one, keys in guests if any(str(key).startswith(start) for key in keys))
    return next((one.own for one in had), None)


def works_in(code: str, kind: str) -> tuple[Signature, Works, Signature | None]:
    """Whose the code is, what it holds, and the Guest that they were."""
    number, prefix = numbers_of(code, kind)
    digits = Unpacker(number)
    signature = Signature.taken(digits)
    works = _attempt_in(digits) if kind == HAND_IN else _levels_in(digits)
    slip_unless(not digits.left)
    slip_unless(prefix is None or (prefix < GUESTS and bool(signature.name)))
    return signature, works, None if prefix is None else Signature(0, prefix)


def _attempt_in(digits: Unpacker) -> Works:
    of = QuestionSet.taken(digits)
    marks = [digits.take(MARKS) for _ in of.slots]
    answers = {at: _answer(mark, of.slots[at][0]) for at, mark in enumerate(marks) if mark}
    return {of.part: ((len(answers), *marks), Attempt(answers=answers, is_handed_in=True))}


def _levels_in(digits: Unpacker) -> Works:
    tried, count = digits.take_any_size(), digits.take_any_size()
    slip_unless(count <= MOST_SKILLS)
    coded = [digits.take(_STANDINGS) for _ in range(count)]  # A newer dicekit may have more.
    levels = dict(zip((SKILL_PART + skill.id for skill in skills()), coded, strict=False))
    return {
        part: ((tried,), Standing(level=level - 1, tried=1))
        for part, level in levels.items()
        if level
    }


def _known_mistakes(skill: Skill) -> list[str]:
    return [*skill.mistakes][: MARKS - FIRST_MISTAKE]


def _mark(answer: Answer | None, skill: Skill) -> int:
    return digit_of_try(answer.first if answer else None, _known_mistakes(skill))


def _answer(mark: int, skill: Skill) -> Answer:
    return Answer(first=try_of_digit(mark, _known_mistakes(skill)), is_done=True)
