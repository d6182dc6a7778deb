"""The mean of a probability distribution."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from random import Random

from dicekit.course.shared.making import in_parts, redraw_unless
from dicekit.course.shared.words import plus
from dicekit.course.skills.forms import Form, number, told
from dicekit.course.skills.pairs import TWO_DEVICES, Devices, two_numbers
from dicekit.course.skills.records import RECORDS, Record, frequencies
from dicekit.course.skills.writing import decimal, over
from dicekit.curriculum.skill import Skill
from dicekit.language import joined
from dicekit.teaching import Mistake, Number
from dicekit.teaching.pictures import Sheet

TABLES = (
    ("X is the score on a biased spinner. What is the expected value of X?", "Score"),
    ("X is the number of minutes that you wait for a bus. What is its expected value?", "Minutes"),
    ("X is the score for one dart. What is the mean score per dart in the long run?", "Score"),
)
KEEPS = {"You keep the highest number.": max, "You keep the lowest number.": min}


def _likeliest(weights: Mapping[int, Fraction | int]) -> Mistake | None:
    """The mistake of giving the mode, if there is just one."""
    top, *level = (value for value in weights if weights[value] == max(weights.values()))
    reply = "That is the likeliest value. The expected value is the mean."
    return None if level else Mistake("gave-the-mode", top, reply)


def _unweighted(mean: Fraction) -> Mistake:
    reply = "That treats the values as equally likely. Weight each one by its probability."
    return Mistake("outcomes-taken-as-equally-likely", mean, reply)


def from_a_table(luck: Random, story: tuple[str, str]) -> Number:
    text, heading = story
    values = sorted(luck.sample(range(1, 11), 3))
    chances = {x: Fraction(n, 10) for x, n in zip(values, in_parts(luck, 10, 3), strict=True)}
    mean = Fraction(sum(x * chance for x, chance in chances.items()))
    return number(
        text,
        mean,
        _unweighted(Fraction(sum(values), len(values))),
        _likeliest(chances),
        Mistake(
            "divided-again", mean / 3, "The probabilities do the dividing. Do not divide by 3."
        ),
        pictures=[Sheet([heading, "Probability"], [[x, decimal(p)] for x, p in chances.items()])],
        hints=["Multiply each value by its probability.", "Add the results."],
        solution=f"{plus(f'{x} × {decimal(p)}' for x, p in chances.items())} = {decimal(mean)}. "
        "That is the mean of X over very many tries.",
    )


def from_data(luck: Random, record: Record) -> Number:
    size, future = luck.choice([20, 25, 50]), luck.choice([100, 200, 300])
    counts = frequencies(luck, size)
    seen = sum(x * count for x, count in counts.items())
    mean = Fraction(seen, size)
    terms = plus(f"{x} × {decimal(Fraction(count, size))}" for x, count in counts.items())
    return number(
        f"{record.variable} {record.total.format(future)}",
        mean * future,
        _unweighted(Fraction(sum(counts), len(counts)) * future),
        Mistake("did-one-step-of-two", mean, f"That is the mean for one. There are {future}."),
        Mistake("gave-the-total", seen, f"That is the total for the {size} in the table."),
        Mistake(
            "left-out-the-zeros",
            Fraction(seen * future, size - counts[0]),
            f"Those with 0 count too. Divide by all {size}.",
        ),
        pictures=[Sheet([record.counted, record.things], [*counts.items()])],
        hints=["Turn each frequency into a probability.", f"Find E(X), and multiply by {future}."],
        solution=f"Divide each frequency by {size}. Then E(X) = {terms} = {decimal(mean)}. "
        f"So expect about {future} × {decimal(mean)} = {mean * future}.",
    )


def from_a_rule(luck: Random, devices: Devices) -> Number:
    story, grid, pairs = two_numbers(luck, devices)
    redraw_unless(len(pairs) <= 25)
    rule, keep = luck.choice([*KEEPS.items()])
    each = luck.choice([2, 3, 5, 10])
    ways, size = Counter(sorted(each * keep(pair) for pair in pairs)), len(pairs)
    total = sum(x * count for x, count in ways.items())
    return number(
        f"{story} {rule} You score {each} times that number. What is your expected score?",
        Fraction(total, size),
        _unweighted(Fraction(sum(ways), len(ways))),
        _likeliest(ways),
        Mistake("gave-the-total", total, f"That is the total of all {size} outcomes. Divide it."),
        Mistake(
            "did-one-step-of-two",
            Fraction(total, size * each),
            f"That is the mean of the number that you keep. You score {each} times that.",
        ),
        hints=[
            f"Draw the {len(grid.first)} by {len(grid.second)} grid, with a score in each cell.",
            "Find each score’s probability. Multiply, and add.",
        ],
        solution=f"The scores {joined(ways)} come in {joined(ways.values())} of the {size} "
        f"outcomes. The mean is ({plus(f'{x} × {n}' for x, n in ways.items())})/{size} = "
        f"{over(total, size)}.",
    )


EXPECTED_VALUE = Skill(
    "expected-value",
    "Find an expected value",
    lesson="09-what-will-i-score",
    ages=(14, 18),
    standards=("HSS-MD.A.2", "HSS-MD.A.3", "HSS-MD.A.4"),
    forms=(
        Form(*told(from_a_table, TABLES)),
        Form(*told(from_data, RECORDS)),
        Form(*told(from_a_rule, TWO_DEVICES)),
    ),
    mistakes={
        "did-one-step-of-two": "did one step of two",
        "divided-again": "divided again",
        "gave-the-mode": "gave the mode",
        "gave-the-total": "gave the total",
        "left-out-the-zeros": "left out the zeros",
        "outcomes-taken-as-equally-likely": "outcomes taken as equally likely",
    },
)
