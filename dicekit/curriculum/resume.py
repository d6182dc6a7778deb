"""The resume code: each ticket's marks, the questions done, and an open lesson's predictions."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import compress

from dicekit.curriculum.course import Course
from dicekit.curriculum.marks import (
    answers_to,
    is_finished,
    is_started,
    predicted_places,
    ticket_answers,
)
from dicekit.curriculum.outline import MARK_BITS, Outline
from dicekit.curriculum.plan import MOST_PREDICTIONS, MOST_QUESTIONS, TICKET, WHY
from dicekit.language import tr
from dicekit.teaching.answers import Answer, Explained, Predicted, Try
from dicekit.teaching.codes import (
    LONGEST_CODE,
    Unpacker,
    any_size,
    code_of,
    letters_of,
    number_in,
    packed,
)
from dicekit.teaching.progress import Progress
from dicekit.teaching.progress_text import Entry
from dicekit.teaching.questions import MOST_OPTIONS
from dicekit.teaching.work import Work, saved_work

KIND = "S"  # A later format takes another letter.
FIRST_KIND = "R"  # It says nothing of a finished lesson's practice questions.
WITH_OWN = "Q"  # It starts with a teacher's own lessons, and goes on as KIND does.
_UNREADABLE = tr("That code has a slip in it, or comes from a newer dicekit.")
_UNTOUCHED, _UNDER_WAY, _FINISHED = range(3)
_OPEN, _WRONG, _RIGHT = range(3)
_NONE, _ALL, _SOME = range(3)  # of a finished lesson's practice questions are done
_TICKETS = 2 ** len(TICKET)
# One digit says how far a lesson has got, and how a finished one went.
_STAGES = _FINISHED + 3 * _TICKETS


@dataclass(frozen=True)
class Resumed:
    """What a code stands for. The entries are dated 0, so that fuller ones outrank them.

    `left_out` counts the teachers' lessons in it that are not here, or whose plans have changed.
    """

    entries: dict[str, Entry]
    left_out: int
    is_of_first_kind: bool


def resume_code(progress: Progress, course: Course) -> str:
    own = [lesson for lesson in course.own if is_started(progress, lesson)]
    digits = [*any_size(len(own))] if own else []
    for lesson in own:  # Each is one number, which a reader without that plan can pass over.
        digits += [(_own_mark(lesson), 2**MARK_BITS), *any_size(packed(_digits(progress, lesson)))]
    digits += [digit for lesson in course.built_in for digit in _digits(progress, lesson)]
    return code_of(packed(digits), WITH_OWN if own else KIND)


def resumed(code: str, progress: Progress, course: Course) -> Resumed:
    letter = letters_of(code[: 2 * LONGEST_CODE])[:1]
    kind = letter if letter in (FIRST_KIND, WITH_OWN) else KIND
    digits = Unpacker(number_in(code, kind))
    own = _own_sections(digits) if kind == WITH_OWN else {}
    sections = [(one, own[_own_mark(one)]) for one in course.own if _own_mark(one) in own]
    entries = {}
    for lesson, section in (*sections, *((one, digits) for one in course.built_in)):
        for name, work in _works(section, lesson, kind):
            work.seed = progress.seed_for(key := lesson.key(name))
            entries[key] = Entry(saved_work(work), work.rank)
    if digits.left:
        raise ValueError(_UNREADABLE)
    return Resumed(entries, len(own) - len(sections), kind == FIRST_KIND)


def _own_sections(digits: Unpacker) -> dict[int, Unpacker]:
    if (count := digits.take_any_size()) > LONGEST_CODE:
        raise ValueError(_UNREADABLE)
    return {digits.take(2**MARK_BITS): Unpacker(digits.take_any_size()) for _ in range(count)}


def _own_mark(lesson: Outline) -> int:
    plan = lesson.plan
    return lesson.mark([*plan.marked, *plan.predictions, WHY], plan.coded_questions)


def _digits(progress: Progress, lesson: Outline) -> Iterator[tuple[int, int]]:
    marks = [_mark(answer) for answer in ticket_answers(progress, lesson)]
    practice = [*map(_mark, answers_to(progress, lesson, lesson.plan.questions))]
    if is_finished(progress, lesson):
        yield from _finished_digits(lesson, marks, [mark != _OPEN for mark in practice])
    elif is_started(progress, lesson):
        yield _UNDER_WAY, _STAGES
        yield from ((mark, 3) for mark in marks)
        yield len(practice), MOST_QUESTIONS + 1
        yield from ((mark, 3) for mark in practice)
        yield len(lesson.plan.predictions), MOST_PREDICTIONS + 1
        yield from ((place, MOST_OPTIONS + 1) for place in predicted_places(progress, lesson))
    else:
        yield _UNTOUCHED, _STAGES


def _finished_digits(
    lesson: Outline, marks: list[int], done: list[bool]
) -> Iterator[tuple[int, int]]:
    is_all = done == [True] * lesson.plan.coded_questions
    share = _ALL if is_all else _SOME if any(done) else _NONE
    yield _FINISHED + share * _TICKETS + packed((mark == _RIGHT, 2) for mark in marks), _STAGES
    if share == _SOME:
        yield len(done), MOST_QUESTIONS + 1
        yield from ((one, 2) for one in done)


def _works(digits: Unpacker, lesson: Outline, kind: str) -> Iterator[tuple[str, Work]]:
    stage = digits.take(3 if kind == FIRST_KIND else _STAGES)
    if kind == FIRST_KIND and stage == _FINISHED:
        stage += digits.take(_TICKETS)
    if stage >= _FINISHED:
        yield from _finished_works(digits, lesson, *divmod(stage - _FINISHED, _TICKETS))
    elif stage == _UNDER_WAY:
        marks = {name: digits.take(3) for name in lesson.plan.ticket_names}
        practice = [digits.take(3) for _ in range(digits.take(MOST_QUESTIONS + 1))]
        marks |= dict(zip(lesson.plan.questions, practice, strict=False))
        yield from ((name, _answer(mark)) for name, mark in marks.items() if mark)
        places = [digits.take(MOST_OPTIONS + 1) for _ in range(digits.take(MOST_PREDICTIONS + 1))]
        for (name, prediction), place in zip(lesson.plan.predictions.items(), places, strict=False):
            if 0 < place <= len(prediction.options):
                yield name, Predicted(option=[*prediction.labels][place - 1])


def _finished_works(
    digits: Unpacker, lesson: Outline, share: int, ticket: int
) -> Iterator[tuple[str, Work]]:
    rights = Unpacker(ticket)
    yield from ((name, _answer(_WRONG + rights.take(2))) for name in lesson.plan.ticket_names)
    if lesson.plan.why:
        yield WHY, Explained(is_done=True)
    done = [1] * lesson.plan.coded_questions if share == _ALL else []
    if share == _SOME:
        done = [digits.take(2) for _ in range(digits.take(MOST_QUESTIONS + 1))]
    for name in compress(lesson.plan.questions, done):
        yield name, Answer(sees_solution=True, is_done=True)


def _mark(answer: Answer) -> int:
    if not answer.is_done:
        return _OPEN
    return _RIGHT if answer.first and answer.first.right else _WRONG


def _answer(mark: int) -> Answer:
    return Answer(first=Try("", mark == _RIGHT), sees_solution=True, is_done=True)
