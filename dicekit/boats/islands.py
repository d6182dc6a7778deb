"""Where islands send a boat in the end. They can pass it to and fro, so they are solved."""

from collections.abc import Mapping
from math import gcd

from dicekit.chance import Distribution
from dicekit.chance.allowance import Allowance

_Ways = dict[int, int]


def ways_off(blows: Mapping[int, Distribution], allowance: Allowance) -> dict[int, Distribution]:
    """From where one blow takes a boat off each island, where it comes to rest."""
    solved: dict[int, _Ways] = {}
    for island in sorted(blows):  # Going up, each comes to lead to no island but higher ones.
        ways = dict(blows[island].ways)
        while lower := [square for square in ways if square in solved]:
            ways = _bypassed(ways, min(lower), solved, allowance)
        ways.pop(island, None)  # A boat that is blown back here only tries again.
        solved[island] = ways
    for island in reversed(solved):
        for higher in [square for square in solved[island] if square in solved]:
            solved[island] = _bypassed(solved[island], higher, solved, allowance)
    return {island: Distribution(ways) for island, ways in solved.items()}


def work_of(ways: Mapping[int, int]) -> float:
    """The work of multiplying these ways, which is more when the numbers are long."""
    return len(ways) * (1 + (max(ways.values()).bit_length() / 500) ** 2)


def _bypassed(ways: _Ways, island: int, solved: dict[int, _Ways], allowance: Allowance) -> _Ways:
    """The same chances, with the island replaced by where it leads."""
    onward = solved[island]
    allowance.spend(2 * (work_of(ways) + work_of(onward)))
    total = sum(onward.values())
    merged = {square: count * total for square, count in ways.items() if square != island}
    for square, count in onward.items():
        merged[square] = merged.get(square, 0) + ways[island] * count
    shared = gcd(*merged.values())
    return {square: count // shared for square, count in merged.items()}
