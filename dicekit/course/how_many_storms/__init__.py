"""The binomial distribution, from counting the paths with k storms in n turns, and its spread."""

from collections.abc import Mapping
from math import comb

from dicekit.chance import Distribution
from dicekit.chance.spelling import decimal_text, percent_text, short_decimal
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
from dicekit.course.how_many_storms.words import n_storms, n_times, n_turns
from dicekit.course.shared.words import share_text
from dicekit.curriculum import Experiment, Finding, Plan
from dicekit.language import sentences, tr, trn
from dicekit.teaching import Explain, Prediction
from dicekit.teaching.pictures import DiceRow

SAMS_TURNS, SAMS_STORMS = 60, 13


def _how_often() -> str:
    return sentences(
        tr("Only {share} do.", share=percent_text(storms_in(TURNS)[EXPECTED])),
        trn(
            "There is {n} path, and it has chance {chance}.",
            "There are {n} paths, and each has chance {chance}.",
            comb(TURNS, EXPECTED),
            chance=path_working(EXPECTED, TURNS),
        ),
        tr(
            "No number of storms is likelier, yet most voyages miss it. The expected value is a "
            "mean, not a promise."
        ),
    )


def _how_wide() -> str:
    shares = [percent_text(deviation(turns) / expected(turns), 0) for turns in (LONG, LONGER)]
    return tr(
        "It is twice as large, because √{times} = {root}. The standard deviation grows from "
        "{before} to {after}. As a share of the mean, it shrinks from {large} to {small}. That is "
        "why shares settle down in the long run.",
        times=TIMES,
        root=short_decimal(TIMES**0.5),
        before=n_storms(round(deviation(LONG))),
        after=short_decimal(deviation(LONGER)),
        large=shares[0],
        small=shares[1],
    )


def _exact() -> dict[int, float]:
    """As fractions, these would be too long to read in a chart's table."""
    return {storms: float(chance) for storms, chance in storms_in(TURNS).items()}


def _reading(counts: Mapping[int, int]) -> str:
    return tr(
        "Exactly {storms} came in {share} of the voyages. The mean is {mean}.",
        storms=n_storms(EXPECTED),
        share=share_text(counts, EXPECTED),
        mean=decimal_text(Distribution(counts).mean, 2),
    )


def _why() -> Explain:
    storms, mean = storms_in(SAMS_TURNS), expected(SAMS_TURNS)
    return Explain(
        tr(
            "Sam says: “A storm has chance {chance}, so {turns} should bring {storms}. I had "
            "{had}, so this die must be unfair.” Explain why Sam is wrong.",
            chance=STORM,
            turns=n_turns(SAMS_TURNS),
            storms=n_storms(mean),
            had=SAMS_STORMS,
        ),
        model=tr(
            "The mean is {mean}, but exactly {storms} come in only {share} of voyages. The "
            "standard deviation is about {deviation}, so {had} is only about one standard "
            "deviation above the mean. A fair die often does that.",
            mean=mean,
            storms=n_storms(mean),
            share=percent_text(storms[mean], 0),
            deviation=decimal_text(deviation(SAMS_TURNS), 1),
            had=SAMS_STORMS,
        ),
    )


PLAN = Plan(
    tr("How many storms?"),
    ages=(15, 18),
    blurb=tr("Count the paths, build the binomial."),
    strand=tr("Probability"),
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
            tr(
                "A storm has chance {chance}, so you expect {storms} in {turns}. How many voyages "
                "of {turns} have exactly {storms}?",
                chance=STORM,
                storms=n_storms(EXPECTED),
                turns=n_turns(TURNS),
            ),
            {
                f"{tenths}-in-10": tr("About {tenths} in 10", tenths=tenths)
                for tenths in (1, 3, 5, 7, 9)
            },
            _how_often,
            pictures=[DiceRow([*map(str, WEATHER.faces)])],
            after=["logbook", "binomial"],
        ),
        "spread": Prediction(
            tr(
                "A voyage misses its expected number of storms by some typical amount. What "
                "happens to that amount if the voyage is {times} times as long?",
                times=TIMES,
            ),
            {
                "smaller": tr("It gets smaller"),
                "same": tr("It stays the same"),
                "twice": tr("It is twice as large"),
                "in-step": tr("It is {times} times as large", times=TIMES),
            },
            _how_wide,
            after=["net"],
        ),
    },
    experiments={
        "storms": Experiment(
            tr("Storms in {turns}", turns=n_turns(TURNS)),
            rolled_storms,
            outcome=tr("Storms"),
            outcomes=range(TURNS + 1),
            exact=_exact,
            size=VOYAGES,
            prediction="expected",
            reading=_reading,
            how=tr(
                "Roll the weather die {times}, and count the storms. On an ordinary die, a 1 is a "
                "storm.",
                times=n_times(TURNS),
            ),
        )
    },
    findings={
        "summary": Finding(
            [
                tr("Count permutations when order matters. Divide by k! when it does not."),
                tr("For k storms, multiply the number of paths by the chance of one."),
                tr("The mean is np, but a long voyage seldom has exactly that many."),
                tr(
                    "A voyage {times} times as long has only twice the standard deviation.",
                    times=TIMES,
                ),
            ],
            after=["paths", "names", "binomial", "net"],
        )
    },
    terms={
        tr("random variable"): tr("A number that chance decides, such as the storms in a voyage."),
        tr("path"): tr("A voyage’s weather in order, such as storm, clear, clear."),
        tr("permutation"): tr(
            "A choice in which order matters. There are n! ÷ (n − k)! ways to choose "
            "k of n things in order."
        ),
        tr("combination"): tr(
            "A choice in which order does not matter. There are C(n, k) = "
            "n! ÷ (k! × (n − k)!) ways to choose k of n things. A calculator calls it nCr."
        ),
        tr("binomial distribution"): tr(
            "The chances of each number of successes in n independent "
            "trials, where each trial has the same chance p."
        ),
        tr("variance"): tr("The mean of the squared distance from the mean."),
        tr("standard deviation"): tr(
            "The square root of the variance. It is a typical distance from the mean."
        ),
    },
    mistakes=mistakes.LABELS,
    ticket_mistakes=mistakes.ON_THE_TICKET,
    coded_questions=3,
)
