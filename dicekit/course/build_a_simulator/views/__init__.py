"""Lesson 15's activities."""

from dicekit.course.build_a_simulator.views.benches import (
    BoxBench,
    FreeBench,
    IslandBench,
    SamsBench,
)
from dicekit.course.build_a_simulator.views.spaces import ListOfRolls, TableOfTotals, TreeOfRolls

ACTIVITIES = {
    "list": ListOfRolls,
    "tree": TreeOfRolls,
    "table": TableOfTotals,
    "sam": SamsBench,
    "box": BoxBench,
    "island": IslandBench,
    "simulator": FreeBench,
}
