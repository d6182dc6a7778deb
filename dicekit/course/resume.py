"""The resume code: each finished lesson's marks, and what is done of those under way."""

from collections.abc import Iterator

from dicekit.course.marks import is_finished, is_started, predicted_places, ticket_answers
from dicekit.course.outline import LESSONS, Outline
from dicekit.course.plan import TICKET, WHY
from dicekit.teaching.answers import Answer, Explained, Predicted, Try
from dicekit.teaching.codes import Unpacker, code_of, number_in, packed
from dicekit.teaching.progress import Progress
from dicekit.teaching.progress_text import Entry
from dicekit.teaching.questions import MOST_OPTIONS
from dicekit.teaching.work import Work, saved_work

KIND = "R"  # A later format takes another letter.
MOST_QUESTIONS, MOST_PREDICTIONS = 31, 7
_UNTOUCHED, _UNDER_WAY, _FINISHED = range(3)
_OPEN, _WRONG, _RIGHT = range(3)


def resume_code(progress: Progress) -> str:
    return code_of(packed(d for lesson in LESSONS for d in _digits(progress, lesson)), KIND)


def resumed(code: str, progress: Progress) -> dict[str, Entry]:
    """The entries that a code stands for. They are dated 0, so that fuller ones outrank them."""
    digits = Unpacker(number_in(code, KIND))
    entries = {}
    for lesson in LESSONS:
        for name, work in _works(digits, lesson):
            key = f"{lesson.name}/{name}"
            work.seed = progress.seed_for(key)
            entries[key] = Entry(saved_work(work), work.rank)
    if digits.left:
        raise ValueError("That code has a slip in it, or comes from a newer dicekit.")
    return entries


def _digits(progress: Progress, lesson: Outline) -> Iterator[tuple[int, int]]:
    marks = [_mark(answer) for answer in ticket_answers(progress, lesson)]
    if is_finished(progress, lesson):
        yield _FINISHED, 3
        yield from ((mark == _RIGHT, 2) for mark in marks)
    elif is_started(progress, lesson):
        yield _UNDER_WAY, 3
        yield from ((mark, 3) for mark in marks)
        yield len(lesson.plan.questions), MOST_QUESTIONS + 1
        for name in lesson.plan.questions:
            yield _mark(progress.work(f"{lesson.name}/{name}", Answer)), 3
        yield len(lesson.plan.predictions), MOST_PREDICTIONS + 1
        yield from ((place, MOST_OPTIONS + 1) for place in predicted_places(progress, lesson))
    else:
        yield _UNTOUCHED, 3


def _works(digits: Unpacker, lesson: Outline) -> Iterator[tuple[str, Work]]:
    stage = digits.take(3)
    if stage == _FINISHED:
        yield from ((name, _answer(_WRONG + digits.take(2))) for name in TICKET)
        if lesson.asks_why:
            yield WHY, Explained(is_done=True)
    elif stage == _UNDER_WAY:
        marks = {name: digits.take(3) for name in TICKET}
        practice = [digits.take(3) for _ in range(digits.take(MOST_QUESTIONS + 1))]
        marks |= dict(zip(lesson.plan.questions, practice, strict=False))
        yield from ((name, _answer(mark)) for name, mark in marks.items() if mark)
        places = [digits.take(MOST_OPTIONS + 1) for _ in range(digits.take(MOST_PREDICTIONS + 1))]
        for (name, prediction), place in zip(lesson.plan.predictions.items(), places, strict=False):
            if 0 < place <= len(prediction.options):
                yield name, Predicted(option=prediction.options[place - 1])


def _mark(answer: Answer) -> int:
    if not answer.is_done:
        return _OPEN
    return _RIGHT if answer.first and answer.first.right else _WRONG


def _answer(mark: int) -> Answer:
    return Answer(first=Try("", mark == _RIGHT), sees_solution=True, is_done=True)
