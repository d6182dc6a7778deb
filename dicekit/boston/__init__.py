"""Going to Boston: roll, keep the highest die, and roll the rest."""

from dicekit.boston import events
from dicekit.boston.match import Match
from dicekit.boston.rules import Rules

__all__ = ["Match", "Rules", "events"]
