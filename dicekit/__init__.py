"""A first course in chance, built on two dice games: Going to Boston and Boats."""

from dicekit import boats, boston
from dicekit.chance import Die, Distribution

__all__ = ["Die", "Distribution", "boats", "boston"]
