"""Going to Boston: roll, keep the highest die, and roll the rest."""

from dicekit.boston import events
from dicekit.boston.match import Match
from dicekit.boston.odds import match_chances, round_chances
from dicekit.boston.rules import Rules
from dicekit.boston.scores import score_distribution
from dicekit.boston.simulation import simulate_matches, simulate_scores
from dicekit.boston.strategy import best_chance, best_keep, keep_values

__all__ = [
    "Match",
    "Rules",
    "best_chance",
    "best_keep",
    "events",
    "keep_values",
    "match_chances",
    "round_chances",
    "score_distribution",
    "simulate_matches",
    "simulate_scores",
]
