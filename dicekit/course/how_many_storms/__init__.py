"""The binomial distribution, from counting the paths with k storms in n turns, and its spread."""

from collections.abc import Mapping
from math import comb

from dicekit.chance import Distribution
from dicekit.chance.spelling import decimal_text, percent_text
from dicekit.course.how_many_storms import mistakes, questions
from dicekit.course.how_many_storms.logbook import VOYAGES
from dicekit.course.how_many_storms.net import LONG, LONGER, TIMES, expected
from dicekit.course.how_many_storms.storms import (
    EXPECTED,
    STORM,
    TURNS,
    WEATHER,
    deviation,
    path_working,
    rolled_storms,
    storms_in,
)
from dicekit.course.shared.words import share_text
from dicekit.curriculum import Experiment, Finding, Plan
from dicekit.teaching import Explain, Prediction
from dicekit.teaching.pictures import DiceRow

SAMS_TURNS, SAMS_STORMS = 60, 13


def _how_often() -> str:
    return (
        f"Only {percent_text(storms_in(TURNS)[EXPECTED])} do. There are {comb(TURNS, EXPECTED)} "
        f"paths, and each has chance {path_working(EXPECTED, TURNS)}. No number of storms is "
        "likelier, yet most voyages miss it. The expected value is a mean, not a promise."
    )


def _how_wide() -> str:
    shares = [percent_text(deviation(turns) / expected(turns), 0) for turns in (LONG, LONGER)]
    return (
        f"It is twice as large, because √{TIMES} = {TIMES**0.5:g}. The standard deviation grows "
        f"from {deviation(LONG):g} storms to {deviation(LONGER):g}. As a share of the mean, it "
        f"shrinks from {shares[0]} to {shares[1]}. That is why shares settle down in the long run."
    )


def _exact() -> dict[int, float]:
    """As fractions, these would be too long to read in a chart's table."""
    return {storms: float(chance) for storms, chance in storms_in(TURNS).items()}


def _reading(counts: Mapping[int, int]) -> str:
    return (
        f"Exactly {EXPECTED} storms came in {share_text(counts, EXPECTED)} of the voyages. "
        f"The mean is {decimal_text(Distribution(counts).mean, 2)}."
    )


def _why() -> Explain:
    storms, mean = storms_in(SAMS_TURNS), expected(SAMS_TURNS)
    return Explain(
        f"Sam says: “A storm has chance {STORM}, so {SAMS_TURNS} turns should bring {mean} storms. "
        f"I had {SAMS_STORMS}, so this die must be unfair.” Explain why Sam is wrong.",
        model=f"The mean is {mean}, but exactly {mean} storms come in only "
        f"{percent_text(storms[mean], 0)} of voyages. The standard deviation is about "
        f"{decimal_text(deviation(SAMS_TURNS), 1)}, so {SAMS_STORMS} is only about one standard "
        "deviation above the mean. A fair die often does that.",
    )


PLAN = Plan(
    "How many storms?",
    ages=(15, 18),
    blurb="Count the paths, build the binomial.",
    strand="Probability",
    follows="09-what-will-i-score",
    questions={
        "all-different": questions.all_different,
        "exactly": questions.exactly,
        "deviation": questions.spread,
    },
    ticket=(questions.how_many_paths, questions.exactly, questions.spread),
    why=_why(),
    predictions={
        "expected": Prediction(
            f"A storm has chance {STORM}, so you expect {EXPECTED} storms in {TURNS} turns. "
            f"How many voyages of {TURNS} turns have exactly {EXPECTED} storms?",
            {f"{tenths}-in-10": f"About {tenths} in 10" for tenths in (1, 3, 5, 7, 9)},
            _how_often,
            pictures=[DiceRow([*map(str, WEATHER.faces)])],
            after=["logbook", "binomial"],
        ),
        "spread": Prediction(
            "A voyage misses its expected number of storms by some typical amount. "
            f"What happens to that amount if the voyage is {TIMES} times as long?",
            {
                "smaller": "It gets smaller",
                "same": "It stays the same",
                "twice": "It is twice as large",
                "in-step": f"It is {TIMES} times as large",
            },
            _how_wide,
            after=["net"],
        ),
    },
    experiments={
        "storms": Experiment(
            f"Storms in {TURNS} turns",
            rolled_storms,
            outcome="Storms",
            outcomes=range(TURNS + 1),
            exact=_exact,
            size=VOYAGES,
            prediction="expected",
            reading=_reading,
            how=f"Roll the weather die {TURNS} times, and count the storms. "
            "On an ordinary die, a 1 is a storm.",
        )
    },
    findings={
        "summary": Finding(
            [
                "Count permutations when order matters. Divide by k! when it does not.",
                "For k storms, multiply the number of paths by the chance of one.",
                "The mean is np, but a long voyage seldom has exactly that many.",
                f"A voyage {TIMES} times as long has only twice the standard deviation.",
            ],
            after=["paths", "names", "binomial", "net"],
        )
    },
    terms={
        "random variable": "A number that chance decides, such as the storms in a voyage.",
        "path": "A voyage’s weather in order, such as storm, clear, clear.",
        "permutation": "A choice in which order matters. There are n! ÷ (n − k)! ways to choose "
        "k of n things in order.",
        "combination": "A choice in which order does not matter. There are C(n, k) = "
        "n! ÷ (k! × (n − k)!) ways to choose k of n things. A calculator calls it nCr.",
        "binomial distribution": "The chances of each number of successes in n independent "
        "trials, where each trial has the same chance p.",
        "variance": "The mean of the squared distance from the mean.",
        "standard deviation": "The square root of the variance. It is a typical distance from "
        "the mean.",
    },
    mistakes=mistakes.LABELS,
    ticket_mistakes=mistakes.ON_THE_TICKET,
    coded_questions=3,
)
