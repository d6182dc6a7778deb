"""A distribution: each outcome with its exact chance."""

from __future__ import annotations

import operator
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from itertools import islice
from math import gcd, isfinite, lcm
from numbers import Real
from types import MappingProxyType
from typing import Any

from dicekit.chance.checks import function, instance, plain, shown
from dicekit.chance.tables import chance_table

MOST_PAIRS = MOST_OUTCOMES = 10_000_000
MOST_COUNTED = 100_000_000


class Distribution(Mapping[Any, Fraction]):
    """Each outcome with its exact chance. It is read like a dictionary, and never changes.

    The chances are Fractions that add up to 1, and an outcome that cannot happen has the chance 0.
    `a + b` and `a - b` give the sum and the difference of two independent draws, or of a draw and a
    number.

    Args:
        weights: Each outcome's weight, such as `{"win": 1, "lose": 3}`, or a list of outcomes to
            count.
    """

    __slots__ = ("_total", "_ways")
    __array_ufunc__ = None  # so that numpy leaves `numpy_number + distribution` to us

    def __init__(self, weights: Mapping[Any, Any] | Iterable[Hashable]) -> None:
        ways = _whole_ways(weights if isinstance(weights, Mapping) else _counted(weights))
        if not ways:
            raise ValueError("A distribution needs at least one outcome with a weight above 0.")
        with suppress(TypeError):  # outcomes with no order of their own stay as they were given
            ways = {outcome: ways[outcome] for outcome in sorted(ways)}
        self._ways, self._total = ways, sum(ways.values())

    @property
    def ways(self) -> Mapping[Any, int]:
        """Each outcome's weight as a whole number: for dice, how many rolls give it."""
        return MappingProxyType(self._ways)

    @property
    def total_ways(self) -> int:
        """The sum of `ways`: for dice, how many different rolls there are."""
        return self._total

    @property
    def mean(self) -> Fraction:
        """The exact mean, as a Fraction. The outcomes must be numbers."""
        return self._mean_of(1)

    @property
    def variance(self) -> Fraction:
        """The exact mean squared distance from the mean. The outcomes must be numbers."""
        return self._mean_of(2) - self.mean**2

    def chance(self, test: Callable[[Any], object]) -> Fraction:
        """Return the chance that an outcome passes `test`, a function such as `lambda n: n > 3`."""
        return Fraction(sum(self._passing(test).values()), self._total)

    def given(self, test: Callable[[Any], object]) -> Distribution:
        """Return a new Distribution: the chances once the outcome is known to pass `test`.

        `test` is a function of an outcome, such as `lambda n: n > 3`.
        """
        if not (passing := self._passing(test)):
            raise ValueError("No outcome passes that test, so nothing can be given it.")
        return Distribution(passing)

    def map(self, change: Callable[[Any], Hashable]) -> Distribution:
        """Return a new Distribution, of what the function `change` makes of each outcome.

        `Die(6).distribution.map(lambda n: n % 2)` gives the chances of even (0) and odd (1).
        """
        change = function(change, "map")
        return _gathered((change(outcome), ways) for outcome, ways in self._ways.items())

    def then(self, follow: Callable[[Any], Distribution]) -> Distribution:
        """Return a new Distribution, for a second draw that depends on this one.

        `follow` is a function from an outcome of this draw to the Distribution of the second.
        """
        follow, what = function(follow, "then"), "What the function returns"
        branches = [
            (instance(follow(outcome), Distribution, what, "Distribution({1: 1})"), ways)
            for outcome, ways in self._ways.items()
        ]
        common = lcm(*(branch._total for branch, _ in branches))
        return _gathered(
            (outcome, count * ways * (common // branch._total))
            for branch, ways in branches
            for outcome, count in branch._ways.items()
        )

    def _combined(self, other: object, combine: Callable[[Any, Any], Any]) -> Distribution:
        """Two independent draws, or one draw and a number."""
        if not isinstance(other, Distribution):
            if not isinstance(other, Real):
                return NotImplemented  # type: ignore[no-any-return]
            other = Distribution({other: 1})
        if len(self) * len(other) > MOST_PAIRS:
            raise ValueError(f"That makes more than {MOST_PAIRS:,} pairs. Use fewer outcomes.")
        return _gathered(
            (combine(first, second), ways * count)
            for first, ways in self._ways.items()
            for second, count in other._ways.items()
        )

    def __add__(self, other: Distribution | float) -> Distribution:
        return self._combined(other, operator.add)

    def __sub__(self, other: Distribution | float) -> Distribution:
        return self._combined(other, operator.sub)

    def __radd__(self, other: float) -> Distribution:
        return self + other

    def __rsub__(self, other: float) -> Distribution:
        return self._combined(other, lambda outcome, number: number - outcome)

    def _passing(self, test: Callable[[Any], object]) -> dict[Any, int]:
        test = function(test, "A test")
        return {outcome: ways for outcome, ways in self._ways.items() if test(outcome)}

    def _mean_of(self, power: int) -> Fraction:
        for outcome in self._ways:
            if not _is_number(outcome):
                raise ValueError(f"Only numbers have a mean, and {shown(outcome)} is not one.")
        total = sum(_exact(outcome) ** power * ways for outcome, ways in self._ways.items())
        return Fraction(total, self._total)

    def __getitem__(self, outcome: Any) -> Fraction:
        return Fraction(self._ways.get(outcome, 0), self._total)

    def get(self, outcome: Any, default: Any = None) -> Any:
        """Return the chance of `outcome`, or `default` if it cannot happen."""
        return self[outcome] if outcome in self._ways else default

    def __contains__(self, outcome: object) -> bool:
        return outcome in self._ways

    def __iter__(self) -> Iterator[Any]:
        return iter(self._ways)

    def __len__(self) -> int:
        return len(self._ways)

    def __hash__(self) -> int:
        shared = gcd(*self._ways.values())
        return hash(frozenset((outcome, ways // shared) for outcome, ways in self._ways.items()))

    def __repr__(self) -> str:
        if self._total.bit_length() > 256:
            return f"<Distribution of {len(self):,} outcomes>"
        return f"Distribution({self._ways})"

    def _repr_html_(self) -> str:
        return chance_table(self)


def _gathered(pairs: Iterable[tuple[Any, int]]) -> Distribution:
    ways: dict[Any, int] = {}
    for outcome, count in pairs:
        try:
            ways[outcome] = ways.get(outcome, 0) + count
        except TypeError:
            raise ValueError(f"An outcome must be a plain value, not {shown(outcome)}.") from None
    return Distribution(ways)


def _counted(outcomes: Any) -> Mapping[Any, int]:
    if not isinstance(outcomes, str | bytes):  # their letters are seldom what was meant
        with suppress(TypeError):
            return _count(outcomes.tolist() if hasattr(outcomes, "tolist") else outcomes)
    raise ValueError("Give a distribution weights, such as {1: 1, 2: 3}, or a list of outcomes.")


def _count(outcomes: Iterable[Hashable]) -> Counter[Any]:
    """A piece at a time, so that too many are refused before they fill the memory."""
    too_many = f"A distribution has {MOST_OUTCOMES:,} different outcomes at most."
    if isinstance(outcomes, range) and outcomes[MOST_OUTCOMES:]:
        raise ValueError(too_many)
    counts, counted, rest = Counter[Any](), 0, iter(outcomes)
    while piece := list(islice(rest, 100_000)):
        counts.update(piece)
        if len(counts) > MOST_OUTCOMES:
            raise ValueError(too_many)
        if (counted := counted + len(piece)) > MOST_COUNTED:
            raise ValueError(f"That is more than {MOST_COUNTED:,} to count. Give weights instead.")
    return counts


def _whole_ways(weights: Mapping[Any, Any]) -> dict[Any, int]:
    if all(type(weight) is int and weight >= 0 for weight in weights.values()):
        return {plain(outcome): weight for outcome, weight in weights.items() if weight}
    for outcome, weight in weights.items():
        if not _is_number(weight) or weight < 0:
            raise ValueError(
                f"The weight of {shown(outcome)} must be a number from 0 up, not {shown(weight)}."
            )
    exact = {plain(outcome): _exact(weight) for outcome, weight in weights.items() if weight}
    common = lcm(*(weight.denominator for weight in exact.values()))
    return {outcome: int(weight * common) for outcome, weight in exact.items()}


def _is_number(value: object) -> bool:
    value = plain(value)
    return isinstance(value, int | Fraction) or (isinstance(value, float) and isfinite(value))


def _exact(number: Any) -> Fraction | int:
    """Someone who types 0.1 means one tenth, not the nearest binary fraction."""
    number = plain(number)
    return Fraction(str(number)) if isinstance(number, float) else number
