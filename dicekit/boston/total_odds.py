"""The chances of a match by running totals.

The players' totals grow independently, so each is followed by itself, round by round. They meet
only in the round that ends the match. Everything works in floats or, if `exact`, in whole numbers.
"""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import ceil, fsum, prod
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dicekit.boston.round_odds import (
    TOO_LONG,
    Winners,
    all_others,
    check_exact_work,
    digits_of_a_round,
    play_off_chances,
)
from dicekit.boston.scores import score_distribution, turn_after
from dicekit.boston.spreads import Adder, Spread
from dicekit.boston.standing import MOST_COMPUTED_PLAYERS
from dicekit.boston.totals import Runner, TotalsStanding
from dicekit.chance.allowance import Allowance

MOST_WORK = 1_000_000_000  # products of floats: about half a second
NEGLIGIBLE = 1e-18  # the chance that the match goes on, at which floats stop following it
_WORK_PER_CELL = 30


class Ending(NamedTuple):
    """A round that may be the last. Each row is a runner, and each column a total that could win.

    `at` has the weight of getting that far with just that total, and `under` with a lower one.
    `whole` is the weight of all that the players together could have done.
    """

    at: NDArray[Any]
    under: NDArray[Any]
    whole: int


@lru_cache(maxsize=4)
def computed_total_chances(standing: TotalsStanding) -> tuple[float, ...] | None:
    """Each seat's chance, or None if that is too much work."""
    adder = Adder(Allowance(MOST_WORK, TOO_LONG), exact=False)
    try:
        if len(set(standing.rules)) == 1:
            chances = _with_like_dice(standing, adder)
        elif len(standing.runners) <= MOST_COMPUTED_PLAYERS:
            chances = _with_any_dice(standing, adder)
        else:
            return None
    except ValueError:
        return None
    return tuple(chance / fsum(chances) for chance in chances)


def exact_total_chances(standing: TotalsStanding) -> list[Fraction]:
    digits = digits_of_a_round(standing.rules) * _most_rounds(standing)
    check_exact_work(digits, 0)
    # A product of long whole numbers takes as long as a great many of floats.
    work = MOST_WORK / (100 + digits / 4)
    return _with_any_dice(standing, Adder(Allowance(work, TOO_LONG), exact=True))


def _most_rounds(standing: TotalsStanding) -> int:
    if standing.win_by == "rounds":
        return standing.target
    least = [(one.total, min(score_distribution(one.turn.rules))) for one in standing.runners]
    rounds = [ceil((standing.target - total) / score) for total, score in least if score > 0]
    if not rounds:
        raise ValueError(
            "These dice can score 0 or less, so the match has no longest length. "
            "Leave out exact=True to get decimals."
        )
    return max(min(rounds), 1)


def _with_like_dice(standing: TotalsStanding, adder: Adder) -> list[float]:
    """Those who tie have equal chances, as if each drew a number from 0 to 1 to break the tie.

    A player who drew t beats another with chance `under + t * at`. The product of those is a
    polynomial in t, which Gauss-Legendre quadrature integrates with no error but rounding.
    """
    counts = Counter(standing.runners)
    players = np.array([*counts.values()])[:, None]
    nodes, weights = np.polynomial.legendre.leggauss(len(standing.runners) // 2 + 1)
    chances = np.zeros(len(counts))
    for at, under, _ in _endings(standing, counts, adder):
        adder.allowance.spend(_WORK_PER_CELL * at.size * len(nodes))
        for node, weight in zip(nodes, weights, strict=True):
            beaten = all_others(under + at * (node + 1) / 2, players)
            chances += (at * beaten).sum(axis=1) * weight / 2
    by_runner = dict(zip(counts, chances.tolist(), strict=True))
    return [by_runner[runner] for runner in standing.runners]


def _with_any_dice(standing: TotalsStanding, adder: Adder) -> list[Any]:
    """Find the chance of each set of players with the highest total, and then play each off."""
    counts, seats = Counter(standing.runners), range(len(standing.runners))
    rows = [[*counts].index(runner) for runner in standing.runners]
    tops: dict[Winners, Any] = {top: 0 for top in product((0, 1), repeat=len(seats)) if any(top)}
    for at, under, whole in _endings(standing, counts, adder):
        adder.allowance.spend(at.shape[1] * len(tops) * len(seats))
        for top in tops:
            weight = np.prod([(at if top[s] else under)[rows[s]] for s in seats], axis=0).sum()
            tops[top] += Fraction(weight, whole) if adder.exact else float(weight)
    chances = []
    for seat in seats:
        rules = standing.rules[seat:] + standing.rules[:seat]
        play_offs = play_off_chances(rules, exact=adder.exact)
        chances.append(sum(tops[t] * play_offs.get(t[seat:] + t[:seat], 0) for t in tops))
    return chances


def _endings(standing: TotalsStanding, counts: Counter[Runner], adder: Adder) -> Iterator[Ending]:
    turns, target = [turn_after(runner.turn.rules) for runner in counts], standing.target
    totals = [adder.scores(runner.turn).plus(runner.total) for runner in counts]

    def after(rounds: int) -> list[Spread]:
        return [adder.after(own, turn, rounds) for own, turn in zip(totals, turns, strict=True)]

    if standing.win_by == "rounds":
        totals = after(target - 1) if target > 1 else totals
        yield _ending(totals, counts, max(own.low for own in totals), adder)
        return
    best_score = max(adder.scores(turn).high for turn in turns)
    while True:
        if max(own.high for own in totals) >= target:
            yield _ending(totals, counts, max(target, *(own.low for own in totals)), adder)
            totals = [own.under(target) for own in totals]
            left = [own.weights.sum() for own in totals]
            if not all(left) or (
                not adder.exact and prod(map(pow, left, counts.values())) < NEGLIGIBLE
            ):
                return
        # Rounds in which nobody can reach the target are taken together.
        totals = after(max((target - 1 - max(own.high for own in totals)) // best_score, 1))


def _ending(totals: list[Spread], counts: Counter[Runner], lowest: int, adder: Adder) -> Ending:
    columns = max(own.high for own in totals) - lowest + 1
    # The first column gathers all the totals that are too low to win.
    rows = adder.zeros(len(totals), columns + 1)
    for row, own in zip(rows, totals, strict=True):
        too_low = own.under(lowest).weights
        row[0] = too_low.sum()
        if own.high >= lowest:
            row[1 : own.high - lowest + 2] = own.weights[len(too_low) :]
    whole = prod(own.whole**count for own, count in zip(totals, counts.values(), strict=True))
    return Ending(rows[:, 1:], rows.cumsum(axis=1)[:, :-1], whole)
