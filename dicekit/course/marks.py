"""How far a learner has got in a lesson."""

from dicekit.course.outline import Outline
from dicekit.course.plan import TICKET, WHY
from dicekit.teaching.answers import Answer, Explained
from dicekit.teaching.progress import Progress


def ticket_answers(progress: Progress, lesson: Outline) -> list[Answer]:
    return [progress.work(f"{lesson.name}/{name}", Answer) for name in TICKET]


def is_started(progress: Progress, lesson: Outline) -> bool:
    return any(key.startswith(f"{lesson.name}/") for key in progress.entries)


def is_finished(progress: Progress, lesson: Outline) -> bool:
    """Whether the whole exit ticket was handed in, right or wrong."""
    has_said_why = progress.work(f"{lesson.name}/{WHY}", Explained).is_done or not lesson.asks_why
    return has_said_why and all(answer.is_done for answer in ticket_answers(progress, lesson))
