"""Moments from a match, for questions and for the referee."""

from collections.abc import Mapping, Sequence
from random import Random

from dicekit.boston import Match
from dicekit.boston.turns import rolled_score
from dicekit.course.shared.making import redraw_unless
from dicekit.language import tr
from dicekit.teaching.pictures import Sheet


def tied_at_the_top(luck: Random, names: Sequence[str]) -> dict[str, int]:
    """A round in which the first two named tie for highest."""
    best, *others = sorted((rolled_score(luck) for _ in names[1:]), reverse=True)
    redraw_unless(best not in others)
    return dict(zip(names, [best, best, *others], strict=True))


def played(players: Sequence[str], target: int, seed: int) -> Match:
    match = Match(players, target=target, seed=seed)
    while match.prompt:
        match.roll()
    return match


def pips_of(match: Match) -> dict[str, int]:
    return {name: sum(one.scores.get(name, 0) for one in match.rounds) for name in match.players}


def sheet_of(columns: Mapping[str, Mapping[str, object]]) -> Sheet:
    """A row for each player. Names go by the alphabet, so that their order gives nothing away."""
    names = sorted(next(iter(columns.values())))
    rows = [[name, *(column[name] for column in columns.values())] for name in names]
    return Sheet([tr("Player"), *columns], rows)
