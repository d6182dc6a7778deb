"""How the lessons write their players, lists, shares and sums."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any

from dicekit.chance.spelling import percent_text
from dicekit.game.players import called
from dicekit.language import commas, figures, in_english, tr

COLOURS = (*map(called, ("Red", "Blue", "Green", "Yellow")),)
# Any of these can stand in any story. So a language whose verbs show gender gives them all one.
NAMES = (tr("Ana"), tr("Ben"), tr("Cy"), tr("Dev"), tr("Eva"), tr("Flo"), tr("Gus"), tr("Kim"))


def named(player: str) -> str:
    """What to call a player who is stored in English, and may be one of `NAMES`."""
    return next((name for name in NAMES if name == player), called(player))


def count_to(last: int, first: int = 1) -> str:
    return commas(range(first, last + 1))


def share_text(counts: Mapping[Any, int], outcome: Any, places: int = 1) -> str:
    return percent_text(Fraction(counts.get(outcome, 0), sum(counts.values()) or 1), places)


def plus(numbers: Iterable[object]) -> str:
    return figures(" + ".join(map(in_english, numbers)))


def times(numbers: Iterable[object]) -> str:
    return figures(" × ".join(map(in_english, numbers)))
