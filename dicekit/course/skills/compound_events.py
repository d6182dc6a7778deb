"""The probability of a compound event, as a fraction of its sample space."""

from collections.abc import Callable
from fractions import Fraction
from math import prod
from random import Random

from dicekit.course.shared.making import redraw_unless
from dicekit.course.shared.words import times
from dicekit.course.skills.forms import Form, Wording, number, told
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
from dicekit.course.skills.writing import over, sum_text
from dicekit.curriculum.skill import Skill
from dicekit.language import sentences, tr, trn
from dicekit.teaching import Mistake, Number

SCORES: tuple[tuple[Wording, Callable[[Pair], int]], ...] = (
    (
        lambda value: tr(
            "What is the probability that the two numbers differ by {value}?", value=value
        ),
        difference,
    ),
    (
        lambda value: tr(
            "What is the probability that the two numbers multiply to make {value}?", value=value
        ),
        prod,
    ),
    (
        lambda value: tr(
            "What is the probability that the highest number you get is {value}?", value=value
        ),
        max,
    ),
)


def _total(value: int) -> str:
    return tr("What is the probability that the total is {value}?", value=value)


def _scored(
    luck: Random, devices: Devices, question: Wording, score: Callable[[Pair], int], shown: bool
) -> Number:
    story, grid, pairs = two_numbers(luck, devices)
    value = score(luck.choice(pairs))
    event = [pair for pair in pairs if score(pair) == value]
    redraw_unless(both_orders(event))
    results, size = len({*map(score, pairs)}), len(pairs)
    shape = times([len(grid.first), len(grid.second)])
    return number(
        sentences(story, question(value)),
        Fraction(len(event), size),
        Mistake("order-ignored", Fraction(len(in_one_order(event)), size), both_orders(event)),
        Mistake(
            "outcomes-taken-as-equally-likely",
            Fraction(1, results),
            trn(
                "There are {n} possible result, but some can be made in more ways than others.",
                "There are {n} possible results, but some can be made in more ways than others.",
                results,
            ),
        ),
        Mistake(
            "added-the-ways",
            Fraction(len(event), sum(pairs[-1])),
            trn(
                "The sample space has {shape} = {n} outcome. Do not add the sizes.",
                "The sample space has {shape} = {n} outcomes. Do not add the sizes.",
                size,
                shape=shape,
            ),
        ),
        pictures=[grid] if shown else [],
        hints=[
            trn(
                "The grid of pairs has {shape} = {n} outcome.",
                "The grid of pairs has {shape} = {n} outcomes.",
                size,
                shape=shape,
            ),
            tr("List those that fit, row by row."),
        ],
        solution=sentences(
            tr("The outcomes that fit are {pairs}.", pairs=listed(event)),
            trn(
                "That is {count} of {n} equally likely outcome, so the probability is {chance}.",
                "That is {count} of {n} equally likely outcomes, so the probability is {chance}.",
                size,
                count=len(event),
                chance=over(len(event), size),
            ),
        ),
    )


def with_a_grid(luck: Random, devices: Devices) -> Number:
    return _scored(luck, devices, _total, sum, shown=True)


def with_no_grid(luck: Random, devices: Devices) -> Number:
    question, score = luck.choice(SCORES)
    return _scored(luck, devices, question, score, shown=False)


def at_least_one(luck: Random, devices: Devices) -> Number:
    sizes, face = sorted(luck.choices(devices.sizes, k=3)), luck.randint(1, 3)
    rest = [size - 1 for size in sizes]
    every, none = prod(sizes), prod(rest)
    return number(
        sentences(
            described(devices, sizes),
            tr("What is the probability of getting at least one {face}?", face=face),
        ),
        Fraction(every - none, every),
        Mistake(
            "chances-added-that-overlap",
            sum(Fraction(1, size) for size in sizes),
            tr(
                "Adding the chances counts some outcomes twice. More than one can be a {face}.",
                face=face,
            ),
        ),
        Mistake(
            "found-the-opposite",
            Fraction(none, every),
            tr("That is the chance of no {face}.", face=face),
        ),
        Mistake(
            "needed-every-die",
            Fraction(1, every),
            tr("That needs all three to be {face}.", face=face),
        ),
        hints=[
            tr("Count all of the outcomes."),
            tr("Count those with no {face}, and take them away.", face=face),
        ],
        solution=sentences(
            trn(
                "There are {product} = {n} outcome, and {sum} have no {face}.",
                "There are {product} = {n} outcomes, and {sum} have no {face}.",
                every,
                product=times(sizes),
                sum=sum_text(times(rest), f"= {none}"),
                face=face,
            ),
            tr(
                "That leaves {rest}, so the probability is {chance}.",
                rest=every - none,
                chance=over(every - none, every),
            ),
        ),
    )


COMPOUND_EVENTS = Skill(
    "compound-events",
    tr("Count the ways with two or three dice"),
    lesson="08-count-the-ways",
    ages=(11, 16),
    standards=("7.SP.C.8a", "P7"),
    forms=(
        Form(*told(with_a_grid, TWO_DEVICES)),
        Form(*told(with_no_grid, TWO_DEVICES)),
        Form(*told(at_least_one, THREE_DEVICES)),
    ),
    mistakes={
        "added-the-ways": tr("added the ways"),
        "chances-added-that-overlap": tr("chances added that overlap"),
        "found-the-opposite": tr("found the opposite"),
        "needed-every-die": tr("needed every die"),
        "order-ignored": tr("order ignored"),
        "outcomes-taken-as-equally-likely": tr("outcomes taken as equally likely"),
    },
)
