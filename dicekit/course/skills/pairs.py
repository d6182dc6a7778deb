"""Dice, spinners and piles of cards, in the settings that several skills share."""

from collections.abc import Iterable, Sequence
from itertools import product
from random import Random
from typing import NamedTuple, TypeAlias

from dicekit.language import commas, figures, joined, sentences, tr
from dicekit.teaching.pictures import Grid

Pair: TypeAlias = tuple[int, int]


class Devices(NamedTuple):
    story: str
    sizes: tuple[int, ...]


TWO_DEVICES = (
    Devices(tr("You roll two fair dice."), (4, 6)),
    Devices(tr("You spin two fair spinners."), (3, 4, 5)),
    Devices(tr("You take a card at random from each of two piles."), (3, 4, 5, 6)),
)
THREE_DEVICES = (
    Devices(tr("You roll three fair dice."), (4, 6, 8)),
    Devices(tr("You spin three fair spinners."), (3, 4, 5)),
    Devices(tr("You take a card at random from each of three piles."), (3, 4, 5, 6)),
)


def described(devices: Devices, sizes: Sequence[int]) -> str:
    if len(set(sizes)) == 1:
        return sentences(devices.story, tr("Each has the numbers 1 to {size}.", size=sizes[0]))
    if len(sizes) == 2:
        one, other = sizes
        return sentences(
            devices.story,
            tr(
                "One has the numbers 1 to {one}, and the other has 1 to {other}.",
                one=one,
                other=other,
            ),
        )
    ranges = (tr("1 to {size}", size=size) for size in sizes)
    return sentences(devices.story, tr("They have the numbers {ranges}.", ranges=joined(ranges)))


def two_numbers(luck: Random, devices: Devices) -> tuple[str, Grid, list[Pair]]:
    """The story, its grid, and its equally likely outcomes."""
    rows, columns = sorted(luck.choices(devices.sizes, k=2))
    grid = Grid(range(1, rows + 1), range(1, columns + 1))
    return described(devices, [rows, columns]), grid, [*product(grid.first, grid.second)]


def in_one_order(pairs: Iterable[Pair]) -> list[Pair]:
    """What is left for a learner who takes 2-5 and 5-2 as the same."""
    return [(a, b) for a, b in pairs if a <= b]


def difference(pair: Pair) -> int:
    return abs(pair[0] - pair[1])


def listed(pairs: Iterable[Pair]) -> str:
    return commas(figures(f"{a}-{b}") for a, b in pairs)


def both_orders(pairs: Iterable[Pair]) -> str:
    """The reply to ignoring the order, or nothing if no pair is there in both orders."""
    swapped = (
        tr(
            "{one} and {other} are different outcomes. Count both.",
            one=f"{b}-{a}",
            other=f"{a}-{b}",
        )
        for a, b in pairs
        if a > b
    )
    return next(swapped, "")
