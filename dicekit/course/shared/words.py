"""How the lessons write their players, lists, shares and sums."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any

from dicekit.chance.spelling import percent_text

COLOURS = ("Red", "Blue", "Green", "Yellow")
NAMES = ("Ana", "Ben", "Cy", "Dev", "Eva", "Flo", "Gus", "Kim")


def commas(items: Iterable[object]) -> str:
    return ", ".join(map(str, items))


def count_to(last: int, first: int = 1) -> str:
    return commas(range(first, last + 1))


def share_text(counts: Mapping[Any, int], outcome: Any, places: int = 1) -> str:
    return percent_text(Fraction(counts.get(outcome, 0), sum(counts.values()) or 1), places)


def plus(numbers: Iterable[object]) -> str:
    return " + ".join(map(str, numbers))


def times(numbers: Iterable[object]) -> str:
    return " × ".join(map(str, numbers))
