"""Dice and their chances. Nothing here knows any game."""

from dicekit.chance.chain import Chain
from dicekit.chance.die import Die
from dicekit.chance.distribution import Distribution

__all__ = ["Chain", "Die", "Distribution"]
