"""No result is told before its prediction has been made and its experiment tried."""

from collections.abc import Iterable

from dicekit.curriculum.added import NO_LESSON
from dicekit.curriculum.marks import is_finished
from dicekit.curriculum.outline import Outline
from dicekit.curriculum.plan import CLASS_PART
from dicekit.teaching.progress import Progress


def experiments_after(lesson: Outline, prediction: str) -> list[str]:
    """The parts to try before looking back at a prediction."""
    if lesson == NO_LESSON or prediction not in lesson.plan.predictions:
        return []
    pooled = [name for name, one in lesson.plan.experiments.items() if one.prediction == prediction]
    return [*lesson.plan.predictions[prediction].after] or pooled


def parts_of(names: Iterable[str]) -> list[str]:
    """A learner has also tried an experiment if they have seen a class's results in it."""
    return [part for name in names for part in (name, name + CLASS_PART)]


def first_untried(progress: Progress, lesson: Outline, names: Iterable[str]) -> str:
    """The first of these parts that the learner has not touched, or "" if there is none.

    A resume code does not say which activities were tried, so a finished lesson hides nothing.
    """
    for name in names:
        if not any(lesson.key(part) in progress.entries for part in parts_of([name])):
            return "" if is_finished(progress, lesson) else name
    return ""
