"""The activities of "Design a game"."""

from functools import partial

from dicekit.widgets.activities.design_a_game.designer import DESIGNER, Designer, Publisher
from dicekit.widgets.activities.design_a_game.play_test import RACE, Fleets, Launcher, race_table
from dicekit.widgets.activities.design_a_game.sea_trial import Trial
from dicekit.widgets.activities.design_a_game.stall import FairStall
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
