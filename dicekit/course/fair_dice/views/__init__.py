"""Lesson 7's activities."""

from functools import partial

from dicekit.boston.turns import D6
from dicekit.course.fair_dice.views.derby import DerbyTrack
from dicekit.course.fair_dice.views.lab import DiceLab
from dicekit.course.fair_dice.views.mystery import MysteryDie
from dicekit.course.fair_dice.weather import WEATHER

ACTIVITIES = {
    "derby": DerbyTrack,
    "lab": partial(DiceLab, die=D6, experiment="faces"),
    "weather-lab": partial(DiceLab, die=WEATHER, experiment="weather"),
    "mystery": MysteryDie,
}
