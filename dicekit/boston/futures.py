"""Matches played out in advance, so that an estimate has only to look up who would win them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dicekit.boston.round_odds import lower_than, score_rows
from dicekit.boston.rules import Rules
from dicekit.boston.scores import Turn, turn_after
from dicekit.boston.standing import seats_of

NEVER = np.iinfo(np.uint16).max  # 200 players take under 20,000 rounds to reach 100

Luck = NDArray[np.float32]  # from 0 up to 1, by seat and sample: more luck never scores less


class RoundDraw:
    """Turns luck into the winners of a round. A seat whose turn is None never wins."""

    def __init__(self, turns: Sequence[Turn | None]) -> None:
        kinds = {turn: seats for turn, seats in seats_of(turns).items() if turn}
        rows = score_rows([*kinds])
        # Rounded to 32 bits, the chance of scoring less than an impossibly high score is just 1.
        self._lower = lower_than(rows).astype(np.float32)
        self._seats: list[Any] = [
            slice(None) if len(seats) == len(turns) else seats for seats in kinds.values()
        ]

    def winners(self, luck: Luck) -> NDArray[np.bool_]:
        """Only the luckiest of each kind is scored. Then all who had luck enough for that win."""
        kinds = [
            (lower, luck[seats]) for lower, seats in zip(self._lower, self._seats, strict=True)
        ]
        best = [np.searchsorted(lower[1:], own.max(axis=0), side="right") for lower, own in kinds]
        highest = np.max(best, axis=0)
        won = np.zeros(luck.shape, bool)
        for seats, (lower, own) in zip(self._seats, kinds, strict=True):
            won[seats] = own >= lower[highest]
        return won


@dataclass(frozen=True)
class Futures:
    """`arrivals[points, seat, match]` is the round in which a seat has gained so many points.

    Each match makes `shifts` samples, with the players moved one seat along for each.
    `luck` is for the round under way, which comes before them all.
    """

    arrivals: NDArray[np.uint16]
    shifts: int
    luck: Luck

    def rounds_to_finish(self, needs: Sequence[int], won: NDArray[np.bool_]) -> NDArray[np.uint16]:
        """By seat and sample, given who won the round under way."""
        rounds = np.empty(self.luck.shape, np.uint16)
        for seat, need in enumerate(needs):
            chairs = np.arange(seat, seat + self.shifts) % len(needs)
            sooner, later = self.arrivals[need - 1 : need + 1, chairs].reshape(2, -1)
            rounds[seat] = later - (later - sooner) * won[seat]  # several times np.where's speed
        return rounds


def played_futures(
    rules: Sequence[Rules], reach: int, matches: int, shifts: int, seed: int
) -> Futures:
    """Play until each match has a seat with `reach` points. No standing can last longer."""
    dice = np.random.default_rng(seed)
    draw, shape = RoundDraw([turn_after(own) for own in rules]), (len(rules), matches)
    arrivals = np.full((reach + 1, len(rules) * matches), NEVER, np.uint16)
    arrivals[0] = 0
    points = np.zeros(len(rules) * matches, np.intp)
    live, number = np.arange(matches), 0
    while len(live):
        number += 1
        won = draw.winners(dice.random((len(rules), len(live)), np.float32))
        seats, columns = np.divmod(np.flatnonzero(won), len(live))
        places = seats * matches + live[columns]
        points[places] = gained = points[places] + 1
        arrivals[gained, places] = number
        live = np.delete(live, columns[gained == reach])
    luck = dice.random((len(rules), matches * shifts), np.float32)
    return Futures(arrivals.reshape(-1, *shape), shifts, luck)
