from fractions import Fraction
from math import comb, factorial

import numpy as np
import pytest

from dicekit import Die
from dicekit.plots import ordinary_variation
from tests.plots.gallery import D6, SCORE

WEATHER = Die(["fair"] * 4 + ["ideal", "stormy"]).distribution
SIX_OR_NOT = D6.distribution.map(lambda face: face == 6)


def coverage(chances, trials, ranges):
    """The exact chance that every count is in its range, from the multinomial's series."""
    series = np.array([Fraction(1)])
    for outcome, (low, high) in ranges.items():
        terms = [chances[outcome] ** n / factorial(n) * (n >= low) for n in range(high + 1)]
        series = np.convolve(series, terms)[: trials + 1]
    return series[trials] * factorial(trials)


@pytest.mark.parametrize("chances", [D6.distribution, WEATHER, SIX_OR_NOT, SCORE])
@pytest.mark.parametrize("trials", [1, 2, 10, 30, 60])
def test_the_whole_chart_is_inside_at_least_95_times_in_100(chances, trials):
    assert coverage(chances, trials, ordinary_variation(chances, trials)) >= Fraction(95, 100)


@pytest.mark.parametrize("chances", [D6.distribution, WEATHER, SIX_OR_NOT, SCORE])
@pytest.mark.parametrize("trials", [6_000, 10**6, 10**9])
def test_a_long_experiment_is_inside_little_more_often_than_promised(chances, trials):
    low, high = np.array(list(ordinary_variation(chances, trials).values())).T
    counts = np.random.default_rng(1).multinomial(trials, [*map(float, chances.values())], 40_000)
    inside = ((low <= counts) & (counts <= high)).all(axis=1).mean()
    assert 0.95 - 3 * (0.95 * 0.05 / 40_000) ** 0.5 < inside < 0.97


@pytest.mark.parametrize(
    ("chances", "tail"), [(WEATHER, Fraction(1, 120)), (SIX_OR_NOT, Fraction(1, 40))]
)
@pytest.mark.parametrize("trials", [7, 60, 300])
def test_no_range_could_lose_a_count(chances, tail, trials):
    for outcome, (low, high) in ordinary_variation(chances, trials).items():
        p = chances[outcome]
        each = [comb(trials, n) * p**n * (1 - p) ** (trials - n) for n in range(trials + 1)]
        assert sum(each[:low]) <= tail < sum(each[: low + 1])
        assert sum(each[high + 1 :]) <= tail < sum(each[high:])


def test_luck_has_no_say_in_the_certain_or_the_impossible():
    assert ordinary_variation({"yes": 1, "no": 0}, 9) == {"yes": (9, 9), "no": (0, 0)}
    assert set(ordinary_variation(D6, 0).values()) == {(0, 0)}
