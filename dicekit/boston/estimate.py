"""The chances of a match that has too many positions to compute, from a fixed sample of endings.

The seeds are fixed, and every moment of a match is tried against the same futures. So the
estimate repeats, and moves because of the dice on the table, not because of new samples.
"""

from functools import lru_cache
from itertools import count
from math import ceil

import numpy as np
from numpy.typing import NDArray

from dicekit.boston.futures import Futures, RoundDraw, played_futures
from dicekit.boston.round_odds import point_and_outright, score_rows
from dicekit.boston.rules import Rules
from dicekit.boston.scores import turn_after
from dicekit.boston.standing import Standing, seats_of

SAMPLES = 40_000  # If independent, their standard error is 0.0025 at most.
LARGEST_STANDARD_ERROR = 0.0028
BATCH_WORK = 80_000_000  # turns drawn
MOST_WORK = 1_000_000_000
MOST_TIES = 0.99  # between unlike dice, whose play-offs have to be played out
_KEPT_BATCHES = 3
_TURNS_PER_KIND = 8  # what finding the best score of one kind of dice costs
_TURNS_PER_ARRIVAL = 8  # This keeps a batch small where points come fast.


def estimated_chances(standing: Standing) -> list[float]:
    """Samples that share a match are not independent, so add batches until the error is small."""
    draw, groups = RoundDraw(standing.turns), standing.equals
    matches, sums, squares = 0, np.zeros(len(groups)), np.zeros(len(groups))
    for number in count():
        batch = _kept_batch if number < _KEPT_BATCHES else _batch
        futures = batch(standing.rules, standing.reach, number)
        shares = _shares(standing, futures, draw, groups)
        matches += shares.shape[1]
        sums += shares.sum(axis=1)
        squares += (shares**2).sum(axis=1)
        variance = (squares / matches - (sums / matches) ** 2).max() / matches
        if matches * futures.shifts >= SAMPLES and variance <= LARGEST_STANDARD_ERROR**2:
            break
    chances = np.zeros(len(standing.needs))
    for seats, total in zip(groups, sums, strict=True):
        chances[seats] = total / matches
    return [float(chance) for chance in chances]


def _shares(
    standing: Standing, futures: Futures, draw: RoundDraw, groups: list[list[int]]
) -> NDArray[np.float64]:
    """By group and match, how much of the win falls to one of the group's players."""
    rounds = futures.rounds_to_finish(standing.needs, draw.winners(futures.luck))
    tied = rounds == rounds.min(axis=0)
    play_off_unlike_dice(standing.rules, tied, seed=int(futures.luck[0, 0] * 2**24))
    ones = tied.view(np.uint8)  # A byte can count all 200 players.
    each = np.float32(1) / ones.sum(axis=0, dtype=np.uint8)
    shares = np.empty((len(groups), len(each) // futures.shifts))
    for row, seats in zip(shares, groups, strict=True):
        won = ones[seats].sum(axis=0, dtype=np.uint8) * each
        row[:] = won.reshape(futures.shifts, -1).sum(axis=0) / (futures.shifts * len(seats))
    return shares


def play_off_unlike_dice(rules: tuple[Rules, ...], tied: NDArray[np.bool_], seed: int) -> None:
    """Thin out `tied` until those left have the same rules, and so an equal chance."""
    kinds = seats_of(rules).values()
    if len(kinds) == 1:
        return
    dice, draw = np.random.default_rng(seed), RoundDraw([turn_after(own) for own in rules])
    live = np.arange(tied.shape[1])
    while len(live):
        playing = tied[:, live]
        mixed = np.sum([playing[seats].any(axis=0) for seats in kinds], axis=0) > 1
        live, playing = live[mixed], playing[:, mixed]
        luck = dice.random(playing.shape, np.float32)
        luck[~playing] = -1
        tied[:, live] = draw.winners(luck)


def _batch(rules: tuple[Rules, ...], reach: int, number: int) -> Futures:
    kinds = [*dict.fromkeys(rules)]
    rounds_a_point = 1 / max(point for point, _ in point_and_outright(rules, exact=False))
    a_round = len(rules) + _TURNS_PER_KIND * len(kinds)
    a_match = reach * max(rounds_a_point * a_round, _TURNS_PER_ARRIVAL * len(rules))
    batches = ceil(SAMPLES * a_match / BATCH_WORK)
    if len(kinds) == 1:  # Players with the same dice can change seats, and use a match again.
        shifts = min(batches, len(rules))
        return played_futures(rules, reach, ceil(SAMPLES / shifts), shifts, number)
    _check_unlike_dice(kinds, SAMPLES * a_match)
    return played_futures(rules, reach, ceil(SAMPLES / batches), 1, number)


_kept_batch = lru_cache(maxsize=_KEPT_BATCHES)(_batch)


def _check_unlike_dice(kinds: list[Rules], work: float) -> None:
    if work > MOST_WORK:
        raise ValueError(
            "This match is too long to estimate with different dice. "
            "Use fewer players, a lower target, or the same rules for everyone."
        )
    check_play_offs_end(kinds)


def check_play_offs_end(kinds: list[Rules]) -> None:
    rows = score_rows([turn_after(kind) for kind in kinds])
    if np.triu(rows @ rows.T, 1).max() > MOST_TIES:
        raise ValueError(
            "These different dice tie almost every round, so a play-off would hardly end. "
            "Change the dice, or use the same rules for everyone."
        )
