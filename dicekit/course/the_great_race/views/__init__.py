"""Lesson 5: a drill for each rule, two replays, the dash for home, and the whole race."""

from dicekit.course.the_great_race.replays import REPLAYS
from dicekit.course.the_great_race.scenes import SCENES
from dicekit.course.the_great_race.views.dashing import Dash, FindingWaysHome, ManyRaces
from dicekit.course.the_great_race.views.school import Replaying, SailingSchool
from dicekit.widgets.games import BoatsGame
from dicekit.widgets.learning.stage import kept_game

ACTIVITIES = {
    **dict.fromkeys(SCENES, SailingSchool),
    **dict.fromkeys(REPLAYS, Replaying),
    "dash": Dash,
    "many-dashes": ManyRaces,
    "ways-home": FindingWaysHome,
    "race": kept_game(BoatsGame),
}
