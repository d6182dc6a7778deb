"""A random variable, and its probability distribution."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from math import comb
from random import Random

from dicekit.course.shared.making import redraw_unless
from dicekit.course.shared.words import plus
from dicekit.course.skills.forms import Form, Wording, number, told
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
from dicekit.course.skills.writing import decimal, over, sum_text
from dicekit.curriculum.skill import Skill
from dicekit.language import in_english, joined, sentences, tr, trn
from dicekit.teaching import Mistake, Number
from dicekit.teaching.pictures import Bars, Sheet

VARIABLES: dict[str, Callable[[Pair], int]] = {
    tr("X is the highest number that you get."): max,
    tr("X is the lowest number that you get."): min,
    tr("X is the gap between the two numbers."): difference,
}
SCORED = (
    lambda tries, gain, loss: sentences(
        trn("You flip a fair coin {n} time.", "You flip a fair coin {n} times.", tries),
        trn(
            "You gain {n} point for each head, and lose {loss} for each tail.",
            "You gain {n} points for each head, and lose {loss} for each tail.",
            gain,
            loss=loss,
        ),
    ),
    lambda tries, gain, loss: sentences(
        trn(
            "You guess all {n} question of a true-or-false quiz.",
            "You guess all {n} questions of a true-or-false quiz.",
            tries,
        ),
        trn(
            "You gain {n} point for each right answer, and lose {loss} for each wrong one.",
            "You gain {n} points for each right answer, and lose {loss} for each wrong one.",
            gain,
            loss=loss,
        ),
    ),
    lambda tries, gain, loss: sentences(
        trn("You roll a fair die {n} time.", "You roll a fair die {n} times.", tries),
        trn(
            "You gain {n} point for each even number, and lose {loss} for each odd one.",
            "You gain {n} points for each even number, and lose {loss} for each odd one.",
            gain,
            loss=loss,
        ),
    ),
)


def from_data(luck: Random, record: Record) -> Number:
    total, least = luck.choice([20, 25, 40, 50]), luck.randint(1, 2)
    counts = frequencies(luck, total)
    fit = [count for value, count in counts.items() if value >= least]
    return number(
        sentences(record.variable, tr("What is P(X ≥ {least})?", least=least)),
        Fraction(sum(fit), total),
        Mistake(
            "exactly-not-at-least",
            Fraction(fit[0], total),
            tr("More than {least} counts too.", least=least),
        ),
        Mistake(
            "left-out-the-edge",
            Fraction(sum(fit[1:]), total),
            tr("X = {least} counts too.", least=least),
        ),
        Mistake(
            "outcomes-taken-as-equally-likely",
            Fraction(len(fit), len(counts)),
            tr("The four values are not equally likely. Use their frequencies."),
        ),
        pictures=[Sheet([record.counted, record.things], [*counts.items()])],
        hints=[
            tr("Add the frequencies to find the total."),
            tr("Which rows have {least} or more?", least=least),
        ],
        solution=trn(
            "X is at least {least} in {sum} of the {n} case. So P(X ≥ {least}) = {chance}.",
            "X is at least {least} in {sum} of the {n} cases. So P(X ≥ {least}) = {chance}.",
            total,
            least=least,
            sum=sum_text(plus(fit), f"= {sum(fit)}"),
            chance=over(sum(fit), total),
        ),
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
        sentences(
            story,
            variable,
            tr(
                "Two bars are missing from the chart of X. "
                "How tall should the bar for X = {value} be?",
                value=value,
            ),
        ),
        len(event),
        Mistake("order-ignored", len(in_one_order(event)), both_orders(event)),
        Mistake(
            "gave-both-bars", ways[value] + ways[other], tr("That is both missing bars together.")
        ),
        Mistake(
            "gave-the-chance-not-the-count",
            Fraction(len(event), size),
            tr(
                "That is P(X = {value}). This chart counts outcomes, out of {size}.",
                value=value,
                size=size,
            ),
        ),
        pictures=[
            Bars(drawn, tr("The distribution of X"), "X", tr("Outcomes out of {size}", size=size))
        ],
        hints=[
            tr("Draw the grid of pairs, and write X in each cell."),
            tr("Count where X is {value}.", value=value),
        ],
        solution=tr(
            "X is {value} for {pairs}. "
            "So the bar’s height is {count}, and P(X = {value}) = {chance}.",
            value=value,
            pairs=listed(event),
            count=len(event),
            chance=over(len(event), size),
        ),
    )


def from_a_rule(luck: Random, story: Wording) -> Number:
    tries, gain, loss = luck.randint(3, 4), luck.randint(2, 5), luck.randint(1, 3)
    scores = [gain * wins - loss * (tries - wins) for wins in range(tries + 1)]
    least = luck.randint(1, tries - 1)
    redraw_unless(scores[least] >= 0)
    ways, size = [comb(tries, wins) for wins in range(tries + 1)], 2**tries
    fit = ways[least:]
    return number(
        sentences(
            story(tries, gain, loss),
            tr("X is your score. What is P(X ≥ {least})?", least=scores[least]),
        ),
        Fraction(sum(fit), size),
        Mistake("exactly-not-at-least", Fraction(fit[0], size), tr("Higher scores count too.")),
        Mistake(
            "left-out-the-edge",
            Fraction(sum(fit[1:]), size),
            tr("X = {least} counts too.", least=scores[least]),
        ),
        Mistake(
            "outcomes-taken-as-equally-likely",
            Fraction(len(fit), len(ways)),
            trn(
                "X has {n} possible value, but they are not equally likely.",
                "X has {n} possible values, but they are not equally likely.",
                len(ways),
            ),
        ),
        hints=[
            tr("List the values that X can take."),
            tr("Count the ways to get each, out of {size}.", size=size),
        ],
        solution=tr(
            "X can be {scores}, in {ways} ways out of {size}. So P(X ≥ {least}) = {sum}.",
            scores=joined(map(decimal, scores), "or"),
            ways=joined(ways),
            size=size,
            least=scores[least],
            sum=sum_text(f"({in_english(plus(fit))})/{size} =", over(sum(fit), size)),
        ),
    )


DISTRIBUTIONS = Skill(
    "distributions",
    tr("Build a probability distribution"),
    lesson="09-what-will-i-score",
    ages=(14, 18),
    standards=("HSS-MD.A.1",),
    forms=(
        Form(*told(from_data, RECORDS)),
        Form(*told(draw_the_bar, TWO_DEVICES)),
        Form(*told(from_a_rule, SCORED)),
    ),
    mistakes={
        "exactly-not-at-least": tr("exactly, not at least"),
        "gave-both-bars": tr("gave both missing bars"),
        "gave-the-chance-not-the-count": tr("gave the chance, not the count"),
        "left-out-the-edge": tr("left out the edge"),
        "order-ignored": tr("order ignored"),
        "outcomes-taken-as-equally-likely": tr("outcomes taken as equally likely"),
    },
)
