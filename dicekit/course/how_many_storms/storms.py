"""The number of storms in a voyage, where each turn rolls the weather die once.

A path is a voyage's weather in order, with 1 for a storm and 0 for a clear turn.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import product
from math import comb, sqrt
from random import Random

from dicekit import boats
from dicekit.chance import Distribution
from dicekit.course.shared.words import times

WEATHER = boats.STANDARD.dice.condition
STORM = WEATHER.distribution[boats.Weather.STORMY]
TURNS = 12  # in the voyage that the lesson starts with
EXPECTED = int(TURNS * STORM)
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def rolled_weather(luck: Random) -> list[str]:
    return [str(face) for face in luck.choices(WEATHER.faces, k=TURNS)]


def storms_among(weather: Sequence[str]) -> int:
    return weather.count(boats.Weather.STORMY)


def rolled_storms(luck: Random) -> int:
    return storms_among(rolled_weather(luck))


def paths_with(storms: int, turns: int) -> list[list[int]]:
    """Those with the earliest storms come first."""
    return [list(path) for path in product((1, 0), repeat=turns) if sum(path) == storms]


def path_chance(storms: int, turns: int, storm: Fraction = STORM) -> Fraction:
    return storm**storms * (1 - storm) ** (turns - storms)


@cache
def storms_in(turns: int, storm: Fraction = STORM) -> Distribution:
    """The binomial distribution."""
    stormy, clear = storm.numerator, storm.denominator - storm.numerator
    return Distribution(
        {k: comb(turns, k) * stormy**k * clear ** (turns - k) for k in range(turns + 1)}
    )


def deviation(turns: int, storm: Fraction = STORM) -> float:
    """The standard deviation of the number of storms."""
    return sqrt(turns * storm * (1 - storm))


def raised(number: int) -> str:
    return str(number).translate(_RAISED)


def path_working(storms: int, turns: int, storm: Fraction = STORM) -> str:
    """Such as (1/6)² × (5/6)³."""
    powers = ((storm, storms), (1 - storm, turns - storms))
    return times(f"({one}){raised(n)}" if n > 1 else one for one, n in powers if n)


def counting_down(first: int, numbers: int) -> str:
    """Such as 6 × 5 × 4."""
    return times(range(first, first - numbers, -1))
