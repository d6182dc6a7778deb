"""The start page: the map of the course, both games, practice and homework."""

from dicekit.course.start_here.views.course_map import CourseMap
from dicekit.course.start_here.views.course_map import still_map as still_map  # a site's index
from dicekit.widgets.games import BoatsGame, BostonGame
from dicekit.widgets.learning.stage import kept_game
from dicekit.widgets.practice.homework import Homework
from dicekit.widgets.practice.practice import Practice

ACTIVITIES = {
    "map": CourseMap,
    "boston": kept_game(BostonGame),
    "boats": kept_game(BoatsGame),
    "practice": Practice,
    "homework": Homework,
}
