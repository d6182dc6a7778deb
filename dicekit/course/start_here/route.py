"""Where a learner stands in each lesson, and where to go next."""

from collections.abc import Sequence
from typing import NamedTuple

from dicekit.curriculum.marks import is_finished, is_understood, ticket_marks
from dicekit.curriculum.outline import Outline
from dicekit.teaching.progress import Progress

NEW, STARTED, FINISHED, UNDERSTOOD = "new", "started", "finished", "understood"
# The lesson to begin with at each age, by its number, as the guides advise.
FIRST_BY_AGE = {"5": 1, "6–7": 2, "8–9": 4, "10–11": 7, "12–13": 8, "14–18": 9}


class Stop(NamedTuple):
    """A lesson on the map. `marks` are its ticket's, and `at` is the time of its latest work."""

    lesson: Outline
    state: str = NEW
    marks: Sequence[bool] = ()
    at: int = 0

    @property
    def is_finished(self) -> bool:
        return self.state in (FINISHED, UNDERSTOOD)


def in_order(lessons: Sequence[Outline]) -> list[Outline]:
    """Each lesson comes straight after the one that it follows, if it names one that is here."""
    names = {lesson.name for lesson in lessons}

    def leader(lesson: Outline) -> str:
        follows = lesson.plan.follows
        return follows if follows in names and not lesson.is_own else ""

    def after(name: str) -> list[Outline]:
        return [
            one for next_ in lessons if leader(next_) == name for one in (next_, *after(next_.name))
        ]

    return after("")


def stop_at(lesson: Outline, progress: Progress) -> Stop:
    times = [one.at for key, one in progress.entries.items() if key.startswith(f"{lesson.name}/")]
    if not times:
        return Stop(lesson)
    if not is_finished(progress, lesson):
        return Stop(lesson, STARTED, at=max(times))
    state = UNDERSTOOD if is_understood(progress, lesson) else FINISHED
    return Stop(lesson, state, ticket_marks(progress, lesson), max(times))


def next_stop(stops: Sequence[Stop]) -> Stop | None:
    """The first unfinished lesson from the one last worked on, or else one with stars to win.

    A newcomer gets none, since their age decides, unless their teacher has a lesson of their own.
    """
    if not (visited := [stop for stop in stops if stop.state != NEW]):
        return next((stop for stop in stops if stop.lesson.is_own), None)
    latest = stops.index(max(reversed(visited), key=lambda stop: stop.at))
    # Earlier lessons that were never begun are for younger learners, so they come last.
    ahead = (stop for stop in stops[latest:] if _is_on_the_way(stop, stops[latest]))
    onward = [stop for stop in ahead if not stop.is_finished]
    begun = [stop for stop in visited if stop.state == STARTED]
    to_mend = [stop for stop in visited if not all(stop.marks)]
    untried = [stop for stop in reversed(stops) if stop.state == NEW]
    return next(iter(onward + begun + to_mend + untried), None)


def _is_on_the_way(stop: Stop, latest: Stop) -> bool:
    """A further voyage is the learner's own choice, unless it goes on from another."""
    follows = stop.lesson.plan.follows
    goes_on = bool(latest.lesson.plan.follows) and follows == latest.lesson.name
    return not follows or stop.state != NEW or goes_on
