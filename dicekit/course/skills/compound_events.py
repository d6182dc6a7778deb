"""The probability of a compound event, as a fraction of its sample space."""

from collections.abc import Callable
from fractions import Fraction
from math import prod
from random import Random

from dicekit.course.shared.making import redraw_unless
from dicekit.course.shared.words import times
from dicekit.course.skills.forms import Form, number, told
from dicekit.course.skills.pairs import (
    THREE_DEVICES,
    TWO_DEVICES,
    Devices,
    Pair,
    both_orders,
    described,
    difference,
    in_one_order,
    listed,
    two_numbers,
)
from dicekit.course.skills.writing import over
from dicekit.curriculum.skill import Skill
from dicekit.teaching import Mistake, Number

TOTAL = "What is the probability that the total is {}?"
SCORES: dict[str, Callable[[Pair], int]] = {
    "What is the probability that the two numbers differ by {}?": difference,
    "What is the probability that the two numbers multiply to make {}?": prod,
    "What is the probability that the highest number you get is {}?": max,
}


def _scored(
    luck: Random, devices: Devices, question: str, score: Callable[[Pair], int], shown: bool
) -> Number:
    story, grid, pairs = two_numbers(luck, devices)
    value = score(luck.choice(pairs))
    event = [pair for pair in pairs if score(pair) == value]
    redraw_unless(both_orders(event))
    results, size = len({*map(score, pairs)}), len(pairs)
    shape = f"{len(grid.first)} × {len(grid.second)} = {size}"
    return number(
        f"{story} {question.format(value)}",
        Fraction(len(event), size),
        Mistake("order-ignored", Fraction(len(in_one_order(event)), size), both_orders(event)),
        Mistake(
            "outcomes-taken-as-equally-likely",
            Fraction(1, results),
            f"There are {results} possible results, but some can be made in more ways than others.",
        ),
        Mistake(
            "added-the-ways",
            Fraction(len(event), sum(pairs[-1])),
            f"The sample space has {shape} outcomes. Do not add the sizes.",
        ),
        pictures=[grid] if shown else [],
        hints=[f"The grid of pairs has {shape} outcomes.", "List those that fit, row by row."],
        solution=f"The outcomes that fit are {listed(event)}. That is {len(event)} of {size} "
        f"equally likely outcomes, so the probability is {over(len(event), size)}.",
    )


def with_a_grid(luck: Random, devices: Devices) -> Number:
    return _scored(luck, devices, TOTAL, sum, shown=True)


def with_no_grid(luck: Random, devices: Devices) -> Number:
    question, score = luck.choice([*SCORES.items()])
    return _scored(luck, devices, question, score, shown=False)


def at_least_one(luck: Random, devices: Devices) -> Number:
    sizes, face = sorted(luck.choices(devices.sizes, k=3)), luck.randint(1, 3)
    rest = [size - 1 for size in sizes]
    every, none = prod(sizes), prod(rest)
    return number(
        f"{described(devices, sizes)} What is the probability of getting at least one {face}?",
        Fraction(every - none, every),
        Mistake(
            "chances-added-that-overlap",
            sum(Fraction(1, size) for size in sizes),
            f"Adding the chances counts some outcomes twice. More than one can be a {face}.",
        ),
        Mistake("found-the-opposite", Fraction(none, every), f"That is the chance of no {face}."),
        Mistake("needed-every-die", Fraction(1, every), f"That needs all three to be {face}."),
        hints=["Count all of the outcomes.", f"Count those with no {face}, and take them away."],
        solution=f"There are {times(sizes)} = {every} outcomes, and {times(rest)} = {none} have no "
        f"{face}. That leaves {every - none}, so the probability is {over(every - none, every)}.",
    )


COMPOUND_EVENTS = Skill(
    "compound-events",
    "Count the ways with two or three dice",
    lesson="08-count-the-ways",
    ages=(11, 16),
    standards=("7.SP.C.8a", "P7"),
    forms=(
        Form(*told(with_a_grid, TWO_DEVICES)),
        Form(*told(with_no_grid, TWO_DEVICES)),
        Form(*told(at_least_one, THREE_DEVICES)),
    ),
    mistakes={
        "added-the-ways": "added the ways",
        "chances-added-that-overlap": "chances added that overlap",
        "found-the-opposite": "found the opposite",
        "needed-every-die": "needed every die",
        "order-ignored": "order ignored",
        "outcomes-taken-as-equally-likely": "outcomes taken as equally likely",
    },
)
