"""Moments from a match, for questions and for the referee."""

from collections.abc import Mapping, Sequence
from random import Random

from dicekit.boston import Match
from dicekit.boston.rules import TRADITIONAL, kept_die, score
from dicekit.teaching.pictures import Sheet
from dicekit.teaching.questions import Muddled

NAMES = ("Ana", "Ben", "Cy", "Dev", "Eva", "Flo", "Gus", "Kim")


def kept_dice(luck: Random) -> tuple[int, ...]:
    """The dice that one real turn keeps."""
    throws = range(TRADITIONAL.dice_count, 0, -1)
    faces = TRADITIONAL.die.faces
    return tuple(kept_die(TRADITIONAL, luck.choices(faces, k=dice)) for dice in throws)


def turn_score(luck: Random) -> int:
    return score(TRADITIONAL, kept_dice(luck))


def tied_at_the_top(luck: Random, names: Sequence[str]) -> dict[str, int]:
    """A round in which the first two named tie for highest."""
    best, *others = sorted((turn_score(luck) for _ in names[1:]), reverse=True)
    require(best not in others)
    return dict(zip(names, [best, best, *others], strict=True))


def played(players: Sequence[str], target: int, seed: int) -> Match:
    match = Match(players, target=target, seed=seed)
    while match.prompt:
        match.roll()
    return match


def pips_of(match: Match) -> dict[str, int]:
    return {name: sum(one.scores.get(name, 0) for one in match.rounds) for name in match.players}


def sheet_of(**columns: Mapping[str, object]) -> Sheet:
    """A row for each player. Names go by the alphabet, so that their order gives nothing away."""
    names = sorted(next(iter(columns.values())))
    headings = [heading.replace("_", " ").capitalize() for heading in columns]
    rows = [[name, *(column[name] for column in columns.values())] for name in names]
    return Sheet(["Player", *headings], rows)


def require(is_so: object) -> None:
    if not is_so:
        raise Muddled("These dice do not make the case.")
