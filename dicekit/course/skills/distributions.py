"""A random variable, and its probability distribution."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from math import comb
from random import Random

from dicekit.course.shared.making import redraw_unless
from dicekit.course.shared.words import plus
from dicekit.course.skills.forms import Form, number, told
from dicekit.course.skills.pairs import (
    TWO_DEVICES,
    Devices,
    Pair,
    both_orders,
    difference,
    in_one_order,
    listed,
    two_numbers,
)
from dicekit.course.skills.records import RECORDS, Record, frequencies
from dicekit.course.skills.writing import decimal, over
from dicekit.curriculum.skill import Skill
from dicekit.language import joined
from dicekit.teaching import Mistake, Number
from dicekit.teaching.pictures import Bars, Sheet

VARIABLES: dict[str, Callable[[Pair], int]] = {
    "X is the highest number that you get.": max,
    "X is the lowest number that you get.": min,
    "X is the gap between the two numbers.": difference,
}
SCORED = (
    "You flip a fair coin {} times. You gain {} points for each head, and lose {} for each tail.",
    (
        "You guess all {} questions of a true-or-false quiz. You gain {} points for each right "
        "answer, and lose {} for each wrong one."
    ),
    (
        "You roll a fair die {} times. "
        "You gain {} points for each even number, and lose {} for each odd one."
    ),
)


def from_data(luck: Random, record: Record) -> Number:
    total, least = luck.choice([20, 25, 40, 50]), luck.randint(1, 2)
    counts = frequencies(luck, total)
    fit = [count for value, count in counts.items() if value >= least]
    return number(
        f"{record.variable} What is P(X ≥ {least})?",
        Fraction(sum(fit), total),
        Mistake("exactly-not-at-least", Fraction(fit[0], total), f"More than {least} counts too."),
        Mistake("left-out-the-edge", Fraction(sum(fit[1:]), total), f"X = {least} counts too."),
        Mistake(
            "outcomes-taken-as-equally-likely",
            Fraction(len(fit), len(counts)),
            "The four values are not equally likely. Use their frequencies.",
        ),
        pictures=[Sheet([record.counted, record.things], [*counts.items()])],
        hints=["Add the frequencies to find the total.", f"Which rows have {least} or more?"],
        solution=f"X is at least {least} in {plus(fit)} = {sum(fit)} of the {total} cases. "
        f"So P(X ≥ {least}) = {over(sum(fit), total)}.",
    )


def draw_the_bar(luck: Random, devices: Devices) -> Number:
    story, _, pairs = two_numbers(luck, devices)
    variable, score = luck.choice([*VARIABLES.items()])
    ways = Counter(map(score, pairs))
    value, other = luck.sample(sorted(ways), 2)
    event, size = [pair for pair in pairs if score(pair) == value], len(pairs)
    redraw_unless(both_orders(event))
    drawn = {x: 0 if x in (value, other) else ways[x] for x in sorted(ways)}
    return number(
        f"{story} {variable} Two bars are missing from the chart of X. "
        f"How tall should the bar for X = {value} be?",
        len(event),
        Mistake("order-ignored", len(in_one_order(event)), both_orders(event)),
        Mistake("gave-both-bars", ways[value] + ways[other], "That is both missing bars together."),
        Mistake(
            "gave-the-chance-not-the-count",
            Fraction(len(event), size),
            f"That is P(X = {value}). This chart counts outcomes, out of {size}.",
        ),
        pictures=[Bars(drawn, "The distribution of X", "X", f"Outcomes out of {size}")],
        hints=["Draw the grid of pairs, and write X in each cell.", f"Count where X is {value}."],
        solution=f"X is {value} for {listed(event)}. So the bar’s height is {len(event)}, "
        f"and P(X = {value}) = {over(len(event), size)}.",
    )


def from_a_rule(luck: Random, story: str) -> Number:
    tries, gain, loss = luck.randint(3, 4), luck.randint(2, 5), luck.randint(1, 3)
    scores = [gain * wins - loss * (tries - wins) for wins in range(tries + 1)]
    least = luck.randint(1, tries - 1)
    redraw_unless(scores[least] >= 0)
    ways, size = [comb(tries, wins) for wins in range(tries + 1)], 2**tries
    fit = ways[least:]
    return number(
        f"{story.format(tries, gain, loss)} X is your score. What is P(X ≥ {scores[least]})?",
        Fraction(sum(fit), size),
        Mistake("exactly-not-at-least", Fraction(fit[0], size), "Higher scores count too."),
        Mistake(
            "left-out-the-edge", Fraction(sum(fit[1:]), size), f"X = {scores[least]} counts too."
        ),
        Mistake(
            "outcomes-taken-as-equally-likely",
            Fraction(len(fit), len(ways)),
            f"X has {len(ways)} possible values, but they are not equally likely.",
        ),
        hints=["List the values that X can take.", f"Count the ways to get each, out of {size}."],
        solution=f"X can be {joined(map(decimal, scores), 'or')}, in {joined(ways)} ways out of "
        f"{size}. So P(X ≥ {scores[least]}) = ({plus(fit)})/{size} = {over(sum(fit), size)}.",
    )


DISTRIBUTIONS = Skill(
    "distributions",
    "Build a probability distribution",
    lesson="09-what-will-i-score",
    ages=(14, 18),
    standards=("HSS-MD.A.1",),
    forms=(
        Form(*told(from_data, RECORDS)),
        Form(*told(draw_the_bar, TWO_DEVICES)),
        Form(*told(from_a_rule, SCORED)),
    ),
    mistakes={
        "exactly-not-at-least": "exactly, not at least",
        "gave-both-bars": "gave both missing bars",
        "gave-the-chance-not-the-count": "gave the chance, not the count",
        "left-out-the-edge": "left out the edge",
        "order-ignored": "order ignored",
        "outcomes-taken-as-equally-likely": "outcomes taken as equally likely",
    },
)
