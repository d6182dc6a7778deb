"""The start page: the map of the course, and both games."""

from dicekit.course.start_here.views.course_map import CourseMap
from dicekit.course.start_here.views.course_map import still_map as still_map  # a site's index
from dicekit.widgets.games import BoatsGame, BostonGame
from dicekit.widgets.learning.stage import kept_game

ACTIVITIES = {"map": CourseMap, "boston": kept_game(BostonGame), "boats": kept_game(BoatsGame)}
