"""The expected steps as a Fraction, by Dixon's method.

Eliminating with fractions makes every number as long as the answer. So the equations are solved
once modulo a prime, that solution is extended digit by digit in base prime, and the fraction is
read from the digits. The number of digits needed is known beforehand, and so is the work.
"""

from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from math import log2, prod
from operator import mul
from typing import NamedTuple

from dicekit.chance.allowance import MOST_BITS, MOST_DIGITS, Allowance
from dicekit.chance.network import Network

MOST_WORK = 40_000_000  # multiplications
_PRIME = 2**130 - 5  # so large that no pivot will be a multiple of it
_ADVICE = "Leave out exact=True to get a decimal."


class _Terms(NamedTuple):
    """Some unknowns, each with its multiplier."""

    places: list[int]
    weights: list[int]

    def of(self, values: list[int]) -> int:
        return sum(map(mul, self.weights, map(values.__getitem__, self.places)))


class _Equation(NamedTuple):
    """leaving × this state's expected steps = total + others' expected steps, weighted."""

    leaving: int
    total: int
    others: _Terms


class _Factored(NamedTuple):
    earlier: _Terms
    inverse: int
    later: _Terms


def expected_fraction(network: Network) -> Fraction:
    places = {state: place for place, state in enumerate(network.unfinished)}
    equations = [_equation(state, network.ways[state], places) for state in places]
    start_ways = sum(network.start.values())
    top, bottom = _bounds(equations, start_ways)
    digit_count = (2 * top * bottom).bit_length() // (_PRIME.bit_length() - 1) + 1
    factors = _factored(equations, _pattern(equations, digit_count))
    start, digits = _terms(network.start, places), _digits(equations, factors)
    residue = sum(start.of(next(digits)) * _PRIME**power for power in range(digit_count))
    return _fraction(residue, _PRIME**digit_count, top) / start_ways


def _terms(ways: Mapping[int, int], places: Mapping[int, int], but: int | None = None) -> _Terms:
    states = [state for state in ways if state in places and state != but]
    return _Terms([places[state] for state in states], [ways[state] for state in states])


def _equation(state: int, ways: Mapping[int, int], places: Mapping[int, int]) -> _Equation:
    total = sum(ways.values())
    return _Equation(total - ways.get(state, 0), total, _terms(ways, places, but=state))


def _bounds(equations: list[_Equation], start_ways: int) -> tuple[int, int]:
    """The most that the answer's top and bottom can be: no minor passes its diagonal's product."""
    scale = start_ways * sum(equation.total for equation in equations)
    bits = scale.bit_length() + sum(log2(equation.leaving) for equation in equations)
    if bits > MOST_BITS:
        raise ValueError(f"The exact answer could pass {MOST_DIGITS:,} digits. {_ADVICE}")
    bottom = prod(equation.leaving for equation in equations)
    return max(scale, 1) * bottom, bottom


def _pattern(equations: list[_Equation], digit_count: int) -> list[tuple[list[int], list[int]]]:
    """The earlier and later unknowns that elimination will bring into each equation."""
    allowance = Allowance(MOST_WORK, f"The exact answer is too much work. {_ADVICE}")
    masks: list[int] = []  # a bit for each later unknown, which makes this rehearsal quick
    pattern: list[tuple[list[int], list[int]]] = []
    for place, equation in enumerate(equations):
        mask, earlier = sum(1 << other for other in equation.others.places), []
        while mask and (first := _lowest_bit(mask)) < place:
            earlier.append(first)
            mask = mask & (mask - 1) | masks[first]
        masks.append(mask & ~(1 << place))
        later = list(_bits(masks[-1]))
        pattern.append((earlier, later))
        allowance.spend(sum(len(pattern[other][1]) for other in earlier))
        allowance.spend(digit_count * (len(earlier) + len(later) + len(equation.others.places)))
    return pattern


def _lowest_bit(mask: int) -> int:
    return (mask & -mask).bit_length() - 1


def _bits(mask: int) -> Iterator[int]:
    while mask:
        yield _lowest_bit(mask)
        mask &= mask - 1


def _factored(
    equations: list[_Equation], pattern: Iterable[tuple[list[int], list[int]]]
) -> list[_Factored]:
    """Gaussian elimination modulo the prime, kept so that it can be used for every digit."""
    factors: list[_Factored] = []
    for place, (equation, (earlier, later)) in enumerate(zip(equations, pattern, strict=True)):
        row = dict.fromkeys([*earlier, place, *later], 0)
        row.update(zip(*equation.others, strict=True))
        for other in earlier:
            row[other] = weight = row[other] % _PRIME
            for target, share in zip(*factors[other].later, strict=True):
                row[target] += weight * share
        inverse = pow(equation.leaving - row[place], -1, _PRIME)
        before = _Terms(earlier, [row[other] for other in earlier])
        after = _Terms(later, [row[other] * inverse % _PRIME for other in later])
        factors.append(_Factored(before, inverse, after))
    return factors


def _digits(equations: list[_Equation], factors: list[_Factored]) -> Iterator[list[int]]:
    """One digit of every unknown at a time, the lowest first."""
    owed = [equation.total for equation in equations]
    while True:
        digits: list[int] = []
        for amount, factor in zip(owed, factors, strict=True):
            digits.append((amount + factor.earlier.of(digits)) * factor.inverse % _PRIME)
        for place in reversed(range(len(digits))):
            digits[place] = (digits[place] + factors[place].later.of(digits)) % _PRIME
        yield digits
        owed = [
            (amount + equation.others.of(digits) - equation.leaving * digit) // _PRIME
            for amount, equation, digit in zip(owed, equations, digits, strict=True)
        ]


def _fraction(residue: int, modulus: int, most_top: int) -> Fraction:
    """The one small enough fraction with this residue, which Euclid's algorithm passes by."""
    (last_top, last_bottom), (top, bottom) = (modulus, 0), (residue % modulus, 1)
    while top > most_top:
        times, remainder = divmod(last_top, top)
        last_top, top = top, remainder
        last_bottom, bottom = bottom, last_bottom - times * bottom
    return Fraction(top, bottom)
