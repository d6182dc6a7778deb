"""Lesson 8's activities."""

from functools import partial

from dicekit.course.count_the_ways.views.counting import GrowingCube, ShadingGrid
from dicekit.course.count_the_ways.views.rolling import PaintedDice, SixBet
from dicekit.widgets.games import BostonGame
from dicekit.widgets.learning.stage import kept_game

ACTIVITIES = {
    "boston": kept_game(partial(BostonGame, ["Red", "Robot"], target=1, computers=["Robot"])),
    "paint": PaintedDice,
    "grid": ShadingGrid,
    "bet": SixBet,
    "cube": GrowingCube,
}
