"""Dice and their chances. Nothing here knows any game."""

from dicekit.chance.die import Die
from dicekit.chance.distribution import Distribution

__all__ = ["Die", "Distribution"]
