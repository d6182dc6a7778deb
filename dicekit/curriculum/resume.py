"""The resume code: each ticket's marks, the questions done, and an open lesson's predictions."""

from collections.abc import Iterator
from itertools import compress

from dicekit.course.marks import is_finished, is_started, predicted_places, ticket_answers
from dicekit.course.outline import LESSONS, Outline
from dicekit.course.plan import TICKET, WHY
from dicekit.teaching.answers import Answer, Explained, Predicted, Try
from dicekit.teaching.codes import LONGEST_CODE, Unpacker, code_of, letters_of, number_in, packed
from dicekit.teaching.progress import Progress
from dicekit.teaching.progress_text import Entry
from dicekit.teaching.questions import MOST_OPTIONS
from dicekit.teaching.work import Work, saved_work

KIND = "S"  # A later format takes another letter.
FIRST_KIND = "R"  # It says nothing of a finished lesson's practice questions.
MOST_QUESTIONS, MOST_PREDICTIONS = 31, 7
_UNTOUCHED, _UNDER_WAY, _FINISHED = range(3)
_OPEN, _WRONG, _RIGHT = range(3)
_NONE, _ALL, _SOME = range(3)  # of a finished lesson's practice questions are done
_TICKETS = 2 ** len(TICKET)
# One digit says how far a lesson has got, and how a finished one went.
_STAGES = _FINISHED + 3 * _TICKETS
# How many questions _ALL means, by lesson. It is part of the format, and stays when one is added.
_ALL_IS = dict(enumerate((5, 5, 5, 5, 6, 5, 7, 6, 6, 7, 7, 6, 7), start=1))


def resume_code(progress: Progress) -> str:
    return code_of(packed(d for lesson in LESSONS for d in _digits(progress, lesson)), KIND)


def is_of_first_kind(code: str) -> bool:
    return letters_of(code[: 2 * LONGEST_CODE]).startswith(FIRST_KIND)


def resumed(code: str, progress: Progress) -> dict[str, Entry]:
    """The entries that a code stands for. They are dated 0, so that fuller ones outrank them."""
    kind = FIRST_KIND if is_of_first_kind(code) else KIND
    digits = Unpacker(number_in(code, kind))
    entries = {}
    for lesson in LESSONS:
        for name, work in _works(digits, lesson, kind):
            key = f"{lesson.name}/{name}"
            work.seed = progress.seed_for(key)
            entries[key] = Entry(saved_work(work), work.rank)
    if digits.left:
        raise ValueError("That code has a slip in it, or comes from a newer dicekit.")
    return entries


def _digits(progress: Progress, lesson: Outline) -> Iterator[tuple[int, int]]:
    marks = [_mark(answer) for answer in ticket_answers(progress, lesson)]
    practice = [_mark(progress.work(f"{lesson.name}/{n}", Answer)) for n in lesson.plan.questions]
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
    is_all = done == [True] * _ALL_IS.get(lesson.number, 0)
    share = _ALL if is_all else _SOME if any(done) else _NONE
    yield _FINISHED + share * _TICKETS + packed((mark == _RIGHT, 2) for mark in marks), _STAGES
    if share == _SOME:
        yield len(done), MOST_QUESTIONS + 1
        yield from ((one, 2) for one in done)


def _works(digits: Unpacker, lesson: Outline, kind: str) -> Iterator[tuple[str, Work]]:
    stage = digits.take(_STAGES if kind == KIND else 3)
    if kind == FIRST_KIND and stage == _FINISHED:
        stage += digits.take(_TICKETS)
    if stage >= _FINISHED:
        yield from _finished_works(digits, lesson, *divmod(stage - _FINISHED, _TICKETS))
    elif stage == _UNDER_WAY:
        marks = {name: digits.take(3) for name in TICKET}
        practice = [digits.take(3) for _ in range(digits.take(MOST_QUESTIONS + 1))]
        marks |= dict(zip(lesson.plan.questions, practice, strict=False))
        yield from ((name, _answer(mark)) for name, mark in marks.items() if mark)
        places = [digits.take(MOST_OPTIONS + 1) for _ in range(digits.take(MOST_PREDICTIONS + 1))]
        for (name, prediction), place in zip(lesson.plan.predictions.items(), places, strict=False):
            if 0 < place <= len(prediction.options):
                yield name, Predicted(option=prediction.options[place - 1])


def _finished_works(
    digits: Unpacker, lesson: Outline, share: int, ticket: int
) -> Iterator[tuple[str, Work]]:
    rights = Unpacker(ticket)
    yield from ((name, _answer(_WRONG + rights.take(2))) for name in TICKET)
    if lesson.asks_why:
        yield WHY, Explained(is_done=True)
    done = [1] * _ALL_IS.get(lesson.number, 0) if share == _ALL else []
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
