"""The start of the voyage: what to do next, the games, and the course as a map."""

from collections.abc import Mapping, Sequence
from typing import Any
from urllib.parse import quote

from dicekit.course.start_here.route import FIRST_BY_AGE, Stop, in_order, next_stop, stop_at
from dicekit.curriculum.class_sets import sets_for
from dicekit.curriculum.course import FOR_TEACHERS, Course
from dicekit.curriculum.homework import Attempt
from dicekit.curriculum.place import Place
from dicekit.curriculum.practising import standings
from dicekit.language import in_english
from dicekit.teaching.progress import Progress, now
from dicekit.widgets.learning.activity import DeskPanel, name_part
from dicekit.widgets.markup import render
from dicekit.widgets.session import session


class CourseMap(DeskPanel):
    template = "./map"

    def __init__(self, place: Place) -> None:
        self._course = session().course()
        names = [*(lesson.name for lesson in self._course.lessons), *FOR_TEACHERS]
        self._links = {name: f"{quote(name)}.ipynb" for name in session().openable(names)}
        super().__init__(place.desk)
        name_part(self, place.name)

    def context(self) -> dict[str, Any]:
        stops = [stop_at(lesson, self.desk.progress) for lesson in in_order(self._course.lessons)]
        own = {"games": "", "has_progress": True, "broken_plans": self._course.problems}
        return _values(stops, self._links) | own | _practice_values(self.desk.progress)


def still_map(course: Course, links: Mapping[str, str]) -> str:
    """The same page as plain HTML, for nobody in particular. `links` has each page's address."""
    stops = [Stop(lesson) for lesson in in_order(course.lessons) if lesson.name in links]
    own: dict[str, Any] = {
        "games": links[course.start.name],
        "has_progress": False,
        "broken_plans": [],
    }
    own |= {"standings": {}, "due": 0, "waiting": 0}
    return render(CourseMap.template, **_values(stops, links), **own)


def _practice_values(progress: Progress) -> dict[str, Any]:
    begun = {skill: one for skill, one in standings(progress).items() if one.tried}
    sets, start = sets_for(progress, session().live_class), Course().start
    return {
        "standings": begun,
        "due": sum(one.is_due(now()) for one in begun.values()),
        "waiting": sum(not progress.work(start.key(of.part), Attempt).is_handed_in for of in sets),
    }


def _by_strand(stops: Sequence[Stop]) -> dict[str, list[Stop]]:
    """A strand goes by its English, since each lesson translates it for itself."""
    strands: dict[str, list[Stop]] = {}
    for stop in stops:
        strands.setdefault(in_english(stop.lesson.plan.strand), []).append(stop)
    return strands


def _values(stops: Sequence[Stop], links: Mapping[str, str]) -> dict[str, Any]:
    open_stops = [stop for stop in stops if stop.lesson.name in links]
    numbered = {stop.lesson.number: stop.lesson for stop in open_stops}
    return {
        "stops": stops,
        "strands": _by_strand(stops),
        "links": links,
        "onward": next_stop(open_stops),
        "firsts": {age: numbered[n] for age, n in FIRST_BY_AGE.items() if n in numbered},
        "for_teachers": [links.get(name) for name in FOR_TEACHERS],
    }
