"""The chances of a round and of a match. The modules that need numpy are imported on use."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import fsum
from typing import Generic, Literal, NamedTuple, TypeVar, overload

from dicekit.boston.rules import USUAL_TARGET, Rules, checked_target, rules_for_each
from dicekit.boston.standing import (
    MOST_COMPUTED_PLAYERS,
    Standing,
    is_computed,
    standing_between_rounds,
)
from dicekit.chance.checks import ordered, true_or_false, whole_number
from dicekit.game.players import MOST_PLAYERS

MOST_POINTS = 1_000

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
    target: int = USUAL_TARGET,
    exact: Literal[False] = False,
) -> list[float]: ...
@overload
def match_chances(
    points: Iterable[int],
    rules: EachOrAll = None,
    *,
    target: int = USUAL_TARGET,
    exact: Literal[True],
) -> list[Fraction]: ...
def match_chances(
    points: Iterable[int],
    rules: EachOrAll = None,
    *,
    target: int = USUAL_TARGET,
    exact: bool = False,
) -> list[float] | list[Fraction]:
    """Return a list of each player's chance of winning the match, from between two rounds.

    The chances are estimates for over five players, and for four or five far from a high target.

    Args:
        points: Each player's game points, such as [4, 3]. Those at or past the target play off.
        rules: A `Rules` for everyone, or a list with one for each player. Without it, the game is
            the traditional one.
        target: The game points that win the match, from 1 to 100.
        exact: With True, the answer is in fractions, not decimals. This is for five players at
            most.
    """
    points = _checked_points(points)
    each = rules_for_each(rules, len(points))
    standing = standing_between_rounds(points, each, checked_target(target))
    if not true_or_false(exact, "exact"):
        return chances_from(standing)
    if len(points) > MOST_COMPUTED_PLAYERS:
        raise ValueError(
            f"Exact chances are for {MOST_COMPUTED_PLAYERS} players at most. "
            "Leave out exact=True to get an estimate."
        )
    from dicekit.boston.match_odds import exact_chances

    return exact_chances(standing)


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
