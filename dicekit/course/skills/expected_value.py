"""The mean of a probability distribution."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from random import Random

from dicekit.course.shared.making import in_parts, redraw_unless
from dicekit.course.shared.words import plus, times
from dicekit.course.skills.forms import Form, number, told
from dicekit.course.skills.pairs import TWO_DEVICES, Devices, two_numbers
from dicekit.course.skills.records import RECORDS, Record, frequencies
from dicekit.course.skills.writing import decimal, over, sum_text
from dicekit.curriculum.skill import Skill
from dicekit.language import in_english, joined, sentences, tr, trn
from dicekit.teaching import Mistake, Number
from dicekit.teaching.pictures import Sheet

TABLES = (
    (tr("X is the score on a biased spinner. What is the expected value of X?"), tr("Score")),
    (
        tr("X is the number of minutes that you wait for a bus. What is its expected value?"),
        tr("Minutes"),
    ),
    (
        tr("X is the score for one dart. What is the mean score per dart in the long run?"),
        tr("Score"),
    ),
)
KEEPS = {tr("You keep the highest number."): max, tr("You keep the lowest number."): min}


def _likeliest(weights: Mapping[int, Fraction | int]) -> Mistake | None:
    """The mistake of giving the mode, if there is just one."""
    top, *level = (value for value in weights if weights[value] == max(weights.values()))
    reply = tr("That is the likeliest value. The expected value is the mean.")
    return None if level else Mistake("gave-the-mode", top, reply)


def _unweighted(mean: Fraction) -> Mistake:
    reply = tr("That treats the values as equally likely. Weight each one by its probability.")
    return Mistake("outcomes-taken-as-equally-likely", mean, reply)


def from_a_table(luck: Random, story: tuple[str, str]) -> Number:
    text, heading = story
    values = sorted(luck.sample(range(1, 11), 3))
    chances = {x: Fraction(n, 10) for x, n in zip(values, in_parts(luck, 10, 3), strict=True)}
    mean = Fraction(sum(x * chance for x, chance in chances.items()))
    terms = plus(times([x, decimal(p)]) for x, p in chances.items())
    return number(
        text,
        mean,
        _unweighted(Fraction(sum(values), len(values))),
        _likeliest(chances),
        Mistake(
            "divided-again", mean / 3, tr("The probabilities do the dividing. Do not divide by 3.")
        ),
        pictures=[
            Sheet([heading, tr("Probability")], [[x, decimal(p)] for x, p in chances.items()])
        ],
        hints=[tr("Multiply each value by its probability."), tr("Add the results.")],
        solution=tr(
            "{sum}. That is the mean of X over very many tries.",
            sum=sum_text(terms, "=", decimal(mean)),
        ),
    )


def from_data(luck: Random, record: Record) -> Number:
    size, future = luck.choice([20, 25, 50]), luck.choice([100, 200, 300])
    counts = frequencies(luck, size)
    seen = sum(x * count for x, count in counts.items())
    mean = Fraction(seen, size)
    terms = plus(times([x, decimal(Fraction(count, size))]) for x, count in counts.items())
    return number(
        sentences(record.variable, record.total(future)),
        mean * future,
        _unweighted(Fraction(sum(counts), len(counts)) * future),
        Mistake(
            "did-one-step-of-two",
            mean,
            tr("That is the mean for one. There are {future}.", future=future),
        ),
        Mistake(
            "gave-the-total", seen, tr("That is the total for the {size} in the table.", size=size)
        ),
        Mistake(
            "left-out-the-zeros",
            Fraction(seen * future, size - counts[0]),
            tr("Those with 0 count too. Divide by all {size}.", size=size),
        ),
        pictures=[Sheet([record.counted, record.things], [*counts.items()])],
        hints=[
            tr("Turn each frequency into a probability."),
            tr("Find E(X), and multiply by {future}.", future=future),
        ],
        solution=tr(
            "Divide each frequency by {size}. Then E(X) = {sum}. So expect about {next_sum}.",
            size=size,
            sum=sum_text(terms, "=", decimal(mean)),
            next_sum=sum_text(f"{future} ×", decimal(mean), f"= {mean * future}"),
        ),
    )


def from_a_rule(luck: Random, devices: Devices) -> Number:
    story, grid, pairs = two_numbers(luck, devices)
    redraw_unless(len(pairs) <= 25)
    rule, keep = luck.choice([*KEEPS.items()])
    each = luck.choice([2, 3, 5, 10])
    ways, size = Counter(sorted(each * keep(pair) for pair in pairs)), len(pairs)
    total = sum(x * count for x, count in ways.items())
    terms = plus(map(times, ways.items()))
    return number(
        sentences(
            story,
            rule,
            tr("You score {each} times that number. What is your expected score?", each=each),
        ),
        Fraction(total, size),
        _unweighted(Fraction(sum(ways), len(ways))),
        _likeliest(ways),
        Mistake(
            "gave-the-total",
            total,
            trn(
                "That is the total of all {n} outcome. Divide it.",
                "That is the total of all {n} outcomes. Divide it.",
                size,
            ),
        ),
        Mistake(
            "did-one-step-of-two",
            Fraction(total, size * each),
            tr(
                "That is the mean of the number that you keep. You score {each} times that.",
                each=each,
            ),
        ),
        hints=[
            tr(
                "Draw the {rows} by {columns} grid, with a score in each cell.",
                rows=len(grid.first),
                columns=len(grid.second),
            ),
            tr("Find each score’s probability. Multiply, and add."),
        ],
        solution=sentences(
            trn(
                "The scores {scores} come in {ways} of the {n} outcome.",
                "The scores {scores} come in {ways} of the {n} outcomes.",
                size,
                scores=joined(ways),
                ways=joined(ways.values()),
            ),
            tr(
                "The mean is {sum}.",
                sum=sum_text(f"({in_english(terms)})/{size} =", over(total, size)),
            ),
        ),
    )


EXPECTED_VALUE = Skill(
    "expected-value",
    tr("Find an expected value"),
    lesson="09-what-will-i-score",
    ages=(14, 18),
    standards=("HSS-MD.A.2", "HSS-MD.A.3", "HSS-MD.A.4"),
    forms=(
        Form(*told(from_a_table, TABLES)),
        Form(*told(from_data, RECORDS)),
        Form(*told(from_a_rule, TWO_DEVICES)),
    ),
    mistakes={
        "did-one-step-of-two": tr("did one step of two"),
        "divided-again": tr("divided again"),
        "gave-the-mode": tr("gave the mode"),
        "gave-the-total": tr("gave the total"),
        "left-out-the-zeros": tr("left out the zeros"),
        "outcomes-taken-as-equally-likely": tr("outcomes taken as equally likely"),
    },
)
