"""The activities of "Design a game"."""

from functools import partial

from dicekit.course.design_a_game.views.designer import DESIGNER, Designer, Publisher
from dicekit.course.design_a_game.views.play_test import RACE, Fleets, Launcher, race_table
from dicekit.course.design_a_game.views.sea_trial import Trial
from dicekit.course.design_a_game.views.stall import FairStall
from dicekit.widgets.learning.stage import Stage

ACTIVITIES = {
    "sea-trial": Trial,
    DESIGNER: Designer,
    "launch": Launcher,
    RACE: partial(Stage, race_table),
    "fleets": Fleets,
    "stall": FairStall,
    "publish": Publisher,
}
