"""Lesson 7's activities."""

from functools import partial

from dicekit.course.fair_dice.lab import WEATHER
from dicekit.course.shared.turns import D6
from dicekit.course.shared.turns import SIDES as SIDES
from dicekit.widgets.activities.fair_dice.derby import DerbyTrack
from dicekit.widgets.activities.fair_dice.lab import DiceLab
from dicekit.widgets.activities.fair_dice.mystery import MysteryDie

ACTIVITIES = {
    "derby": DerbyTrack,
    "lab": partial(DiceLab, die=D6, experiment="faces"),
    "weather-lab": partial(DiceLab, die=WEATHER, experiment="weather"),
    "mystery": MysteryDie,
}
