"""The chances of a few players, worked back from the end of the match through every position."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import lru_cache
from math import lcm, log10, prod
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dicekit.boston.round_odds import (
    Winners,
    check_exact_work,
    digits_of_a_round,
    play_off_chances,
    winner_chances,
)
from dicekit.boston.rules import Rules
from dicekit.boston.scores import score_distribution, turn_after
from dicekit.boston.standing import Standing

MOST_MATCH_WORK = 1_500_000_000  # positions × sets of winners × digits
MOST_PLAY_OFF_WORK = 10_000_000  # tables × ways to play off × different scores


class Seating(NamedTuple):
    """The players as one of them sees them, with that one first. A table is theirs alone."""

    rules: tuple[Rules, ...]
    reach: tuple[int, ...]


def computed_chances(standing: Standing) -> list[float]:
    ends = winner_chances(standing.turns, exact=False)
    seats = range(len(standing.needs))
    chances = []
    for seat in seats:
        order = [seat, *(other for other in seats if other != seat)]
        rules = tuple(standing.rules[other] for other in order)
        table = _float_table(Seating(rules, (standing.reach,) * len(seats)))
        chances.append(float(_after_round(table, order, standing, ends)))
    return chances


def exact_chances(standing: Standing) -> list[Fraction]:
    """Long numbers are slow, so these tables reach no further than each player needs."""
    by_need = sorted(range(len(standing.needs)), key=standing.needs.__getitem__)
    views: dict[Seating, list[list[int]]] = {}
    for seat in by_need:
        order = [seat, *(other for other in by_need if other != seat)]
        rules, reach = zip(*((standing.rules[i], standing.needs[i]) for i in order), strict=True)
        views.setdefault(Seating(rules, reach), []).append(order)
    digits = digits_of_a_round(standing.rules) * _most_rounds(standing.needs)
    steps = len(views) * prod(standing.needs) * 2 ** len(by_need)
    check_exact_work(digits, steps * digits / MOST_MATCH_WORK)
    if len(set(standing.rules)) > 1:  # Only unlike dice have their play-offs worked out.
        scores: set[int] = set()
        for own in standing.rules:
            scores.update(score_distribution(own))
            work = len(views) * 3 ** len(by_need) * len(scores)
            check_exact_work(digits, work / MOST_PLAY_OFF_WORK)

    ends = winner_chances(standing.turns, exact=True)
    chances = {}
    for seating, orders in views.items():
        table, certain = _whole_table(seating)
        for order in orders:
            chances[order[0]] = _after_round(table, order, standing, ends) / certain
    return [chances[seat] for seat in sorted(chances)]


def _after_round(
    table: NDArray[Any], order: list[int], standing: Standing, ends: Mapping[Winners, Any]
) -> Any:
    """What the table holds once the round under way is over, on average."""
    return sum(
        chance * table[tuple(standing.needs[seat] - winners[seat] for seat in order)]
        for winners, chance in ends.items()
    )


@lru_cache(maxsize=5)
def _float_table(seating: Seating) -> NDArray[np.float64]:
    rounds = winner_chances([turn_after(own) for own in seating.rules], exact=False)
    table = np.zeros([need + 1 for need in seating.reach])
    _fill_ends(table, play_off_chances(seating.rules, exact=False))
    _work_back(table, rounds, lambda total: total)
    return table


def _whole_table(seating: Seating) -> tuple[NDArray[Any], int]:
    """The table in whole numbers, far quicker than Fractions, and the number that stands for 1."""
    rounds = winner_chances([turn_after(own) for own in seating.rules], exact=True)
    play_offs = play_off_chances(seating.rules, exact=True)
    all_ways = lcm(*(chance.denominator for chance in rounds.values()))
    certain = all_ways ** _most_rounds(seating.reach)
    certain *= lcm(*(chance.denominator for chance in play_offs.values()))
    check_exact_work(log10(certain), 0)  # Play-offs between unlike dice add to the length.

    table = np.zeros([need + 1 for need in seating.reach], object)
    _fill_ends(table, {tied: int(chance * certain) for tied, chance in play_offs.items()})
    ways = {winners: int(chance * all_ways) for winners, chance in rounds.items()}
    _work_back(table, ways, lambda total: total // all_ways)
    return table, certain


def _most_rounds(needs: tuple[int, ...]) -> int:
    return sum(need - 1 for need in needs) + 1


def _fill_ends(table: NDArray[Any], play_offs: Mapping[Winners, Any]) -> None:
    """A table is indexed by the points that each player needs. All who need none play off."""
    for tied, chance in play_offs.items():
        table[tuple(0 if is_in else slice(1, None) for is_in in tied)] = chance


def _work_back(
    table: NDArray[Any], rounds: Mapping[Winners, Any], scaled: Callable[[Any], Any]
) -> None:
    """Every round lowers the sum of the needs, so positions with one sum are filled together."""
    cells, strides = table.reshape(-1), np.array(table.strides) // table.itemsize
    steps = [(int(strides @ winners), weight) for winners, weight in rounds.items()]
    # The first seat's need follows from the sum, so only the other seats' are listed.
    others = np.indices([size - 1 for size in table.shape[1:]]).reshape(table.ndim - 1, -1) + 1
    their_sums, their_cells = others.sum(axis=0), strides[1:] @ others
    for needed in range(table.ndim, sum(table.shape) - table.ndim + 1):
        own = needed - their_sums
        places = (their_cells + own * strides[0])[(own > 0) & (own < len(table))]
        cells[places] = scaled(sum(cells[places - step] * weight for step, weight in steps))
