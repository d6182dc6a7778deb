"""How far a learner has got in a lesson."""

from collections.abc import Iterable, Iterator

from dicekit.curriculum.outline import Outline
from dicekit.curriculum.plan import WHY
from dicekit.teaching.answers import Answer, Explained, Predicted
from dicekit.teaching.progress import Progress


def answers_to(progress: Progress, lesson: Outline, names: Iterable[str]) -> list[Answer]:
    return [progress.work(lesson.key(name), Answer) for name in names]


def ticket_answers(progress: Progress, lesson: Outline) -> list[Answer]:
    return answers_to(progress, lesson, lesson.plan.ticket_names)


def ticket_marks(progress: Progress, lesson: Outline) -> list[bool]:
    """Whether each ticket question was right. A resume code brings back only the first try."""
    tries = (answer.last or answer.first for answer in ticket_answers(progress, lesson))
    return [bool(one and one.right) for one in tries]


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
