"""Boats: a race of longships through wind and storm to the fjord."""

from dicekit.boats import events
from dicekit.boats.board import SMALL, STANDARD, Board
from dicekit.boats.dice import Dice, Weather
from dicekit.boats.race import Race
from dicekit.boats.simulate import simulate_races, simulate_turns
from dicekit.boats.voyage import (
    expected_turns,
    expected_turns_by_square,
    home_by,
    home_on_each_turn,
    position_after,
    turn_outcomes,
)
from dicekit.boats.winning import race_chances

__all__ = [
    "SMALL",
    "STANDARD",
    "Board",
    "Dice",
    "Race",
    "Weather",
    "events",
    "expected_turns",
    "expected_turns_by_square",
    "home_by",
    "home_on_each_turn",
    "position_after",
    "race_chances",
    "simulate_races",
    "simulate_turns",
    "turn_outcomes",
]
