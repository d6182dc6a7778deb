"""Listing and naming rolls."""

from collections.abc import Callable
from itertools import product

from dicekit.boston.turns import D6


def rolls_where(test: Callable[[int, int], bool]) -> list[tuple[int, int]]:
    return [roll for roll in product(D6.faces, repeat=2) if test(*roll)]


def named(roll: tuple[int, ...]) -> str:
    return "-".join(map(str, roll))
