"""How far a learner has got in a lesson."""

from collections.abc import Iterable, Iterator, Sequence

from dicekit.curriculum.outline import Outline
from dicekit.curriculum.plan import WHY
from dicekit.teaching.answers import Answer, Explained, Predicted, Try
from dicekit.teaching.ids import id_of
from dicekit.teaching.progress import Progress

_OPEN, _RIGHT, _WRONG, FIRST_MISTAKE = range(4)


def answers_to(progress: Progress, lesson: Outline, names: Iterable[str]) -> list[Answer]:
    return [progress.work(lesson.key(name), Answer) for name in names]


def ticket_answers(progress: Progress, lesson: Outline) -> list[Answer]:
    return answers_to(progress, lesson, lesson.plan.ticket_names)


def ticket_marks(progress: Progress, lesson: Outline) -> list[bool]:
    """Whether each ticket question was right. A resume code brings back only the first try."""
    tries = (answer.last or answer.first for answer in ticket_answers(progress, lesson))
    return [bool(one and one.right) for one in tries]


def digit_of_try(first: Try | None, known: Sequence[str]) -> int:
    """A first try as a code holds it, or 0 for none. `known` has the ids of its mistakes."""
    if first is None:
        return _OPEN
    if first.right:
        return _RIGHT
    made = id_of(first.mistake)
    return FIRST_MISTAKE + known.index(made) if made in known else _WRONG


def try_of_digit(digit: int, known: Sequence[str]) -> Try:
    """A mistake that only a newer dicekit knows is simply a wrong answer."""
    return Try("", digit == _RIGHT, dict(enumerate(known, FIRST_MISTAKE)).get(digit, ""))


def predicted_places(progress: Progress, lesson: Outline) -> Iterator[int]:
    """For each prediction, the place of the option that was picked, from 1. It is 0 for none."""
    for name, prediction in lesson.plan.predictions.items():
        picked = prediction.picked(progress.work(lesson.key(name), Predicted).option)
        yield ["", *prediction.labels].index(picked)


def is_started(progress: Progress, lesson: Outline) -> bool:
    return any(key.startswith(f"{lesson.name}/") for key in progress.entries)


def is_finished(progress: Progress, lesson: Outline) -> bool:
    """Whether the whole ticket was handed in, right or wrong. With no ticket, all the practice."""
    plan = lesson.plan
    names = plan.ticket_names if plan.ticket or plan.why else plan.questions
    done = [answer.is_done for answer in answers_to(progress, lesson, names)]
    if plan.why:
        done.append(progress.work(lesson.key(WHY), Explained).is_done)
    return bool(done) and all(done)


def is_understood(progress: Progress, lesson: Outline) -> bool:
    """Whether it is finished with every ticket question right, on the first ticket or a new one."""
    marks = ticket_marks(progress, lesson)
    return bool(marks) and all(marks) and is_finished(progress, lesson)
