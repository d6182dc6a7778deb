"""The start page: the map of the course, and both games."""

from dicekit.course.start_here.views.course_map import CourseMap, still_map
from dicekit.widgets.games import BoatsGame, BostonGame
from dicekit.widgets.learning.stage import kept_game

__all__ = ["ACTIVITIES", "still_map"]  # A static site's index is the `still_map`.

ACTIVITIES = {"map": CourseMap, "boston": kept_game(BostonGame), "boats": kept_game(BoatsGame)}
