"""The chances of a match by running totals that is too large to compute, from sampled endings."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from dicekit.boston.estimate import SAMPLES, check_play_offs_end, play_off_unlike_dice
from dicekit.boston.rolling import Numbers, check_totals
from dicekit.boston.scores import Turn, final_scores, mean_score, turn_after
from dicekit.boston.standing import seats_of
from dicekit.boston.totals import TotalsStanding, is_last_round
from dicekit.chance.allowance import Allowance
from dicekit.language import tr

MOST_TURNS = 20_000_000  # about a second
_TURNS_PER_DRAW = 500  # what it costs to draw any at all
_TOO_LONG = tr(
    "This match is too long to work out its chances. Use fewer players, or a lower target."
)


def estimated_total_chances(standing: TotalsStanding) -> list[float]:
    """The samples are independent and their seed is fixed, so the estimate repeats."""
    if SAMPLES * len(standing.runners) * _likely_rounds(standing) > MOST_TURNS:
        raise ValueError(_TOO_LONG)
    if len(kinds := [*dict.fromkeys(standing.rules)]) > 1:
        check_play_offs_end(kinds)
    totals = _final_totals(standing)
    tied = totals == totals.max(axis=0)
    play_off_unlike_dice(standing.rules, tied, seed=1)
    chances = (tied / tied.sum(axis=0)).mean(axis=1)
    for seats in seats_of(standing.runners).values():
        chances[seats] = chances[seats].mean()
    return [float(chance) for chance in chances]


def _likely_rounds(standing: TotalsStanding) -> float:
    if standing.win_by == "rounds":
        return standing.target
    means = {rules: mean_score(rules) for rules in set(standing.rules)}
    rising = [(one.total, means[one.turn.rules]) for one in standing.runners]
    return max(1, min(float((standing.target - own) / mean) for own, mean in rising if mean > 0))


def _final_totals(standing: TotalsStanding) -> Numbers:
    """By seat and sample."""
    dice, allowance = np.random.default_rng(0), Allowance(2 * MOST_TURNS, _TOO_LONG)
    check_totals(max(abs(runner.total) for runner in standing.runners))
    totals = np.array([[runner.total] for runner in standing.runners], np.int64).repeat(SAMPLES, 1)
    turns = [runner.turn for runner in standing.runners]
    live, number = np.arange(SAMPLES), 0
    while len(live):
        number += 1
        allowance.spend(len(turns) * (len(live) + _TURNS_PER_DRAW))
        scores = np.array([_drawn(turn, len(live), dice) for turn in turns])
        totals[:, live] = now = totals[:, live] + scores
        check_totals(np.abs(now).max())
        is_over = is_last_round(standing.win_by, standing.target, number, now.max(axis=0))
        live = live[~np.broadcast_to(is_over, live.shape)]
        turns = [turn_after(rules) for rules in standing.rules]
    return totals


def _drawn(turn: Turn, count: int, dice: np.random.Generator) -> Numbers:
    if turn.so_far is not None and not turn.dice_left:
        return np.full(count, turn.so_far, np.int64)
    scores, at_most = _ladder(turn)
    return scores[np.searchsorted(at_most[:-1], dice.random(count), side="right")]


@lru_cache(maxsize=8)
def _ladder(turn: Turn) -> tuple[Numbers, NDArray[np.float64]]:
    """The scores, and the chance of each or less."""
    scores = final_scores(turn)
    chances = np.array([*scores.ways.values()], float) / float(scores.total_ways)
    return np.array([*scores], np.int64), chances.cumsum()
