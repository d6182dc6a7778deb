"""The chances of a round and of a match. The modules that need numpy are imported on use."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import fsum
from typing import Generic, Literal, NamedTuple, TypeVar, overload

from dicekit.boston.rules import (
    USUAL,
    Rules,
    UsualTarget,
    checked_target,
    checked_win_by,
    rules_for_each,
)
from dicekit.boston.standing import (
    MOST_COMPUTED_PLAYERS,
    Standing,
    is_computed,
    standing_between_rounds,
)
from dicekit.boston.totals import TotalsStanding, check_reachable, totals_between_rounds
from dicekit.chance.checks import ordered, true_or_false, whole_number
from dicekit.game.players import MOST_PLAYERS

MOST_POINTS = 1_000
MOST_TOTAL = 10**18

Chance = TypeVar("Chance", float, Fraction)
EachOrAll = Rules | Sequence[Rules] | None


class RoundChances(NamedTuple, Generic[Chance]):
    """One player's chances. A game `point` is won either `outright` or in a `tie` for highest."""

    point: Chance
    outright: Chance
    tie: Chance


@overload
def round_chances(
    players: int = 2, rules: EachOrAll = None, *, exact: Literal[False] = False
) -> list[RoundChances[float]]: ...
@overload
def round_chances(
    players: int = 2, rules: EachOrAll = None, *, exact: Literal[True]
) -> list[RoundChances[Fraction]]: ...
def round_chances(
    players: int = 2, rules: EachOrAll = None, *, exact: bool = False
) -> list[RoundChances[float]] | list[RoundChances[Fraction]]:
    """Return a list of each player's chances in one round.

    Each item has the chance of a game `point`, of winning `outright`, and of a `tie` for highest.

    Args:
        players: How many play, from 2 to 200.
        rules: A `Rules` for everyone, or a list with one for each player. Without it, the game is
            the traditional one.
        exact: With True, the answer is in fractions, not decimals.
    """
    each, exact = rules_for_each(rules, players), true_or_false(exact, "exact")
    from dicekit.boston.round_odds import point_and_outright

    return [
        RoundChances(point, outright, point - outright)
        for point, outright in point_and_outright(each, exact=exact)
    ]


@overload
def match_chances(
    points: Iterable[int],
    rules: EachOrAll = None,
    *,
    target: int | UsualTarget = USUAL,
    win_by: str = "points",
    exact: Literal[False] = False,
) -> list[float]: ...
@overload
def match_chances(
    points: Iterable[int],
    rules: EachOrAll = None,
    *,
    target: int | UsualTarget = USUAL,
    win_by: str = "points",
    exact: Literal[True],
) -> list[Fraction]: ...
def match_chances(
    points: Iterable[int],
    rules: EachOrAll = None,
    *,
    target: int | UsualTarget = USUAL,
    win_by: str = "points",
    exact: bool = False,
) -> list[float] | list[Fraction]:
    """Return a list of each player's chance of winning the match, from between two rounds.

    The chances are estimates for over five players, and for four or five far from a high target.
    With running totals, they are estimates only if the totals can take very many values.

    Args:
        points: Each player's game points, such as [4, 3]. Those at or past the target play off.
            With running totals, give each player's total.
        rules: A `Rules` for everyone, or a list with one for each player. Without it, the game is
            the traditional one.
        target: The game points that win the match, from 1 to 100. With `win_by`, it is the total
            to reach, or the number of rounds that are still to be played.
        win_by: "points", "total" or "rounds", as for a `Match`.
        exact: With True, the answer is in fractions, not decimals. This is for five players at
            most.
    """
    win_by = checked_win_by(win_by)
    points = _checked_points(points) if win_by == "points" else _checked_totals(points)
    each, target = rules_for_each(rules, len(points)), checked_target(target, win_by)
    check_reachable(each, win_by)
    if true_or_false(exact, "exact") and len(points) > MOST_COMPUTED_PLAYERS:
        raise ValueError(
            f"Exact chances are for {MOST_COMPUTED_PLAYERS} players at most. "
            "Leave out exact=True to get an estimate."
        )
    from dicekit.boston.match_odds import exact_chances
    from dicekit.boston.total_odds import exact_total_chances

    if win_by == "points":
        standing = standing_between_rounds(points, each, target)
        return exact_chances(standing) if exact else chances_from(standing)
    totals = totals_between_rounds(points, each, win_by, target)
    return exact_total_chances(totals) if exact else total_chances_from(totals)


def total_chances_from(standing: TotalsStanding) -> list[float]:
    from dicekit.boston.total_estimate import estimated_total_chances
    from dicekit.boston.total_odds import computed_total_chances

    return list(computed_total_chances(standing) or estimated_total_chances(standing))


def is_total_computed(standing: TotalsStanding) -> bool:
    from dicekit.boston.total_odds import computed_total_chances

    return computed_total_chances(standing) is not None


def chances_from(standing: Standing) -> list[float]:
    """The chances add up to 1, and are the very same for players in the same position."""
    from dicekit.boston.estimate import estimated_chances
    from dicekit.boston.match_odds import computed_chances

    work_out = (
        computed_chances if is_computed(len(standing.needs), standing.reach) else estimated_chances
    )
    chances, groups = work_out(standing), standing.equals
    shares = [fsum(chances[seat] for seat in seats) for seats in groups]
    whole = fsum(shares)
    for seats, share in zip(groups, shares, strict=True):
        for seat in seats:
            chances[seat] = share / whole / len(seats)
    return chances


def _checked_points(points: object) -> list[int]:
    each = ordered(points, "The game points", MOST_PLAYERS, "[1, 0]")
    if len(each) < 2:
        raise ValueError("Give the game points of at least 2 players, such as [1, 0].")
    return [whole_number(own, "Each player's game points", 0, MOST_POINTS) for own in each]


def _checked_totals(totals: object) -> list[int]:
    each = ordered(totals, "The totals", MOST_PLAYERS, "[52, 47]")
    if len(each) < 2:
        raise ValueError("Give the totals of at least 2 players, such as [52, 47].")
    return [whole_number(own, "Each player's total", -MOST_TOTAL, MOST_TOTAL) for own in each]
