"""Lesson 19's activities."""

from collections.abc import Callable
from typing import Any

from dicekit.course.code_the_dice.exercises import EXERCISES
from dicekit.course.code_the_dice.views.checker import Checker
from dicekit.course.code_the_dice.views.landing import LandingStrips

ACTIVITIES: dict[str, Callable[[Any], Any]] = {
    **dict.fromkeys(EXERCISES, Checker),
    "landing": LandingStrips,
}
