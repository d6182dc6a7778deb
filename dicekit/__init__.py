"""A first course in chance, built on two dice games: Going to Boston and Boats."""

from dicekit import boats, boston
from dicekit.chance import Chain, Die, Distribution

__all__ = ["Chain", "Die", "Distribution", "boats", "boston"]
