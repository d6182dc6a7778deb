"""Dice and their chances. Nothing here knows any game."""

from dicekit.chance.die import Die

__all__ = ["Die"]
