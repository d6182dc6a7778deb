"""Boats: a race of longships through wind and storm to the fjord."""

from dicekit.boats import events
from dicekit.boats.board import SMALL, STANDARD, Board
from dicekit.boats.dice import Dice, Weather
from dicekit.boats.race import Race

__all__ = ["SMALL", "STANDARD", "Board", "Dice", "Race", "Weather", "events"]
