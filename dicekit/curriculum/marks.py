"""How far a learner has got in a lesson."""

from collections.abc import Iterator

from dicekit.course.outline import Outline
from dicekit.course.plan import TICKET, WHY
from dicekit.teaching.answers import Answer, Explained, Predicted
from dicekit.teaching.progress import Progress


def ticket_answers(progress: Progress, lesson: Outline) -> list[Answer]:
    return [progress.work(f"{lesson.name}/{name}", Answer) for name in TICKET]


def predicted_places(progress: Progress, lesson: Outline) -> Iterator[int]:
    """For each prediction, the place of the option that was picked, from 1. It is 0 for none."""
    for name, prediction in lesson.plan.predictions.items():
        option = progress.work(f"{lesson.name}/{name}", Predicted).option
        yield prediction.options.index(option) + 1 if option in prediction.options else 0


def is_started(progress: Progress, lesson: Outline) -> bool:
    return any(key.startswith(f"{lesson.name}/") for key in progress.entries)


def is_finished(progress: Progress, lesson: Outline) -> bool:
    """Whether the whole exit ticket was handed in, right or wrong."""
    has_said_why = progress.work(f"{lesson.name}/{WHY}", Explained).is_done or not lesson.asks_why
    return has_said_why and all(answer.is_done for answer in ticket_answers(progress, lesson))
