"""Who wins a round, or a play-off. Each function works in floats or, if `exact`, in Fractions."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import compress, product
from math import log10, prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dicekit.boston.rules import Rules
from dicekit.boston.scores import MOST_PAIRS, Turn, scores_and_pairs, turn_after
from dicekit.chance.allowance import MOST_DIGITS

MOST_ROUND_WORK = 50_000_000  # digits, over all the products that exact round chances take
MOST_CELLS = 2_000_000  # different turns × different scores
MOST_ROUND_PAIRS = 2 * MOST_PAIRS  # enough for a whole turn beside one under way
TOO_LONG = "These fractions are too long to work out. Leave out exact=True to get decimals."

Winners = tuple[int, ...]  # 1 for each seat that wins, and 0 for the others


def score_rows(turns: Sequence[Turn], *, exact: bool = False) -> NDArray[Any]:
    """A row for each turn and a column for each score, rising: its chance or, if exact, ways."""
    arrays, pairs = {}, 0
    for turn in dict.fromkeys(turns):
        own, weight, own_pairs = _score_arrays(turn, exact)
        arrays[turn], pairs = (own, weight), pairs + own_pairs
        _check_comparable(len(turns) * len(own), pairs)  # before the rest are counted in vain
    own_scores, weights = zip(*(arrays[turn] for turn in turns), strict=True)
    scores = np.sort(np.concatenate(own_scores), kind="stable")  # quickest on sorted runs
    scores = scores[np.diff(scores, prepend=scores[0] - 1) != 0]
    _check_comparable(len(turns) * len(scores), pairs)
    rows = np.zeros((len(turns), len(scores)), weights[0].dtype)
    for row, own, weight in zip(rows, own_scores, weights, strict=True):
        row[np.searchsorted(scores, own)] = weight
    return rows


def lower_than(rows: NDArray[Any]) -> NDArray[Any]:
    """For each score, the weight of all those below it."""
    lower = np.zeros_like(rows)
    lower[:, 1:] = rows[:, :-1].cumsum(axis=1)
    return lower


def point_and_outright(rules: Sequence[Rules], *, exact: bool) -> list[tuple[Any, Any]]:
    """For each player, the chance that nobody scores more, and that everyone else scores less."""
    counts = Counter(rules)
    digits = digits_of_a_round(rules) if exact else 0
    check_exact_work(digits, 0)  # This much is known before any score is counted.
    rows = score_rows([turn_after(kind) for kind in counts], exact=exact)
    check_exact_work(digits, digits * rows.size / MOST_ROUND_WORK)
    lower, players = lower_than(rows), np.array([*counts.values()], rows.dtype)[:, None]
    everyone = prod(rows.sum(axis=1) ** players[:, 0])
    point, outright = (
        (rows * all_others(theirs, players)).sum(axis=1).tolist()
        for theirs in (lower + rows, lower)
    )
    by_kind = {
        kind: (_out_of(everyone, point[row], exact), _out_of(everyone, outright[row], exact))
        for row, kind in enumerate(counts)
    }
    return [by_kind[own] for own in rules]


def winner_chances(turns: Sequence[Turn | None], *, exact: bool) -> dict[Winners, Any]:
    """The chance of each set of winners. A seat whose turn is None is never among them."""
    rows = score_rows([turn for turn in turns if turn], exact=exact)
    weights: dict[Winners, Any] = {(): 1}
    hopefuls = zip(lower_than(rows), rows, strict=True)
    for turn in turns:
        # For each highest score, a seat has either scored less or scored just that.
        loses_or_wins = next(hopefuls) if turn else (1,)
        weights = {
            (*winners, wins): weight * own
            for winners, weight in weights.items()
            for wins, own in enumerate(loses_or_wins)
        }
    totals = {winners: weight.sum() for winners, weight in weights.items() if any(winners)}
    whole = sum(totals.values())
    return {winners: _out_of(whole, total, exact) for winners, total in totals.items() if total}


def play_off_chances(rules: tuple[Rules, ...], *, exact: bool) -> dict[Winners, Any]:
    """The first seat's chance in a play-off, for each set of seats that it could be one of."""
    chances: dict[Winners, Any] = {}
    for others in product((0, 1), repeat=len(rules) - 1):  # A set comes after all its parts.
        tied = (1, *others)
        if len(set(compress(rules, tied))) == 1:
            chances[tied] = _out_of(sum(tied), 1, exact)
            continue
        turns = [turn_after(own) if is_in else None for own, is_in in zip(rules, tied, strict=True)]
        # A round in which all tie changes nothing, so it is left out, however likely it is.
        ends = winner_chances(turns, exact=exact)
        ends.pop(tied, None)
        won = sum(chance * chances.get(winners, 0) for winners, chance in ends.items())
        chances[tied] = won / sum(ends.values())
    return chances


def digits_of_a_round(rules: Sequence[Rules]) -> float:
    """How long the number of ways to play one round is."""
    return sum(sum(range(own.dice_count + 1)) * log10(len(own.die.faces)) for own in rules)


def check_exact_work(digits: float, share_of_limit: float) -> None:
    if digits > MOST_DIGITS or share_of_limit > 1:
        raise ValueError(TOO_LONG)


def _check_comparable(cells: int, pairs: int) -> None:
    if cells > MOST_CELLS or pairs > MOST_ROUND_PAIRS:
        raise ValueError("These dice make too many scores to compare. Use fewer kinds of dice.")


@lru_cache(maxsize=16)
def _score_arrays(turn: Turn, exact: bool) -> tuple[NDArray[np.int64], NDArray[Any], int]:
    scores, pairs = scores_and_pairs(turn)
    ways = np.array([*scores.ways.values()], object if exact else float)
    return np.array([*scores], np.int64), ways if exact else ways / float(scores.total_ways), pairs


def all_others(rows: NDArray[Any], players: NDArray[Any]) -> NDArray[Any]:
    """For one player of each kind, the product of the rows of all the other players."""
    others: NDArray[Any] = rows ** (players - 1)
    whole_kinds = others * rows
    others[1:] *= whole_kinds[:-1].cumprod(axis=0)
    others[:-1] *= whole_kinds[:0:-1].cumprod(axis=0)[::-1]
    return others


def _out_of(whole: Any, part: Any, exact: bool) -> Any:
    return Fraction(part, whole) if exact else min(float(part / whole), 1.0)
