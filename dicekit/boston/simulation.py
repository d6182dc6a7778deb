"""Simulated turns and matches. The modules that need numpy are imported on use."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from dicekit.boston.rules import (
    USUAL,
    Rules,
    UsualTarget,
    checked_rules,
    checked_target,
    checked_win_by,
    rules_for_each,
)
from dicekit.boston.totals import check_reachable
from dicekit.chance.checks import whole_number

if TYPE_CHECKING:
    from dicekit.boston.rolling import Numbers

MOST_TURNS = 20_000_000
MOST_SEATS = 10_000_000  # matches × players


@dataclass(frozen=True, eq=False, repr=False)
class SimulatedMatches:
    """Arrays with an entry for each match. A winner is a seat, counted from 0.

    `rounds` leaves out the `play_off_rounds`. `pips[match, seat]` is the sum of all the dice that
    a player kept, in play-offs too.
    """

    winner: Numbers
    rounds: Numbers
    play_off_rounds: Numbers
    pips: Numbers

    def __len__(self) -> int:
        return len(self.winner)

    def __repr__(self) -> str:
        matches, players = self.pips.shape
        return f"<Simulated matches: {matches:,}. Players in each: {players}>"


def simulate_scores(n: int, rules: Rules | None = None, *, seed: int | None = None) -> Numbers:
    """Roll many turns, and return their scores as a numpy array of 64-bit whole numbers.

    Keep any is played for the best mean.

    Args:
        n: How many turns to roll, up to 20,000,000.
        rules: The house rules, as a `Rules`. Without them, the game is the traditional one.
        seed: A whole number. The same seed gives the same dice. Without one, they are fresh.
    """
    n, rules = whole_number(n, "The number of turns", 1, MOST_TURNS), checked_rules(rules)
    from dicekit.boston.rolling import rolled_scores, seeded_dice

    return rolled_scores(n, rules, seeded_dice(seed))


def simulate_matches(
    n: int,
    players: int = 2,
    rules: Rules | Sequence[Rules] | None = None,
    *,
    target: int | UsualTarget = USUAL,
    win_by: str = "points",
    seed: int | None = None,
) -> SimulatedMatches:
    """Play many whole matches, and return numpy arrays of what happened.

    The result has `winner` (a seat, counted from 0), `rounds`, `play_off_rounds` and `pips`, each
    with an entry for every match. Keep any is played for the best mean.

    Args:
        n: How many matches to play. `n` times `players` can be 10,000,000 at most.
        players: How many play in each, from 2 to 200.
        rules: A `Rules` for everyone, or a list with one for each player. Without it, the game is
            the traditional one.
        target: The game points that win the match, from 1 to 100. With `win_by`, it is the total
            to reach or the number of rounds.
        win_by: "points", "total" or "rounds", as for a `Match`.
        seed: A whole number. The same seed gives the same dice. Without one, they are fresh.
    """
    each, win_by = rules_for_each(rules, players), checked_win_by(win_by)
    target = checked_target(target, win_by)
    check_reachable(each, win_by)
    n = whole_number(n, "The number of matches", 1, MOST_SEATS // len(each))
    from dicekit.boston.rolled_matches import Matches
    from dicekit.boston.rolling import seeded_dice

    matches = Matches(n, each, win_by, target, seeded_dice(seed))
    matches.play()
    return SimulatedMatches(matches.winner, matches.rounds, matches.play_off_rounds, matches.pips.T)
