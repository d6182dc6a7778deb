"""Lesson 15: lists, trees and tables, and then a simulator for what is too hard to count."""

from collections.abc import Mapping
from fractions import Fraction
from random import Random

from dicekit.chance.spelling import percent_text
from dicekit.course.build_a_simulator import mistakes, questions
from dicekit.course.build_a_simulator.spaces import TOTALS
from dicekit.course.build_a_simulator.stories import ISLAND, LONG_WAIT, SAM, STORMS, TURNS, WEATHER
from dicekit.course.shared.words import share_text
from dicekit.curriculum import Experiment, Finding, Plan
from dicekit.teaching.bench import FIRST_TRIALS
from dicekit.teaching.pictures import DiceRow
from dicekit.teaching.questions import Explain, Prediction

LONG, SHORT = f"{LONG_WAIT} throws or more", "Fewer throws"
LOWEST, HIGHEST = min(TOTALS), max(TOTALS)


def _wait(luck: Random) -> str:
    return LONG if ISLAND.truth.is_success(ISLAND.truth.trial(luck).value) else SHORT


def _wait_chances() -> dict[str, Fraction]:
    return {LONG: ISLAND.truth.chance(), SHORT: 1 - ISLAND.truth.chance()}


def _reading(counts: Mapping[str, int]) -> str:
    return (
        f"The estimate from these trials is {share_text(counts, LONG)}, and the exact chance is "
        f"{percent_text(ISLAND.truth.chance())}. More trials usually come closer."
    )


def _totals_outcome() -> str:
    ways, rolls = TOTALS.ways, TOTALS.total_ways
    likeliest = max(ways, key=ways.__getitem__)
    return (
        f"The middle totals are likelier. {ways[likeliest]} of the {rolls} rolls make {likeliest}, "
        f"but only {ways[LOWEST]} makes {LOWEST}. It is the rolls that are equally likely."
    )


def _sam_outcome() -> str:
    return (
        f"It settles on a wrong answer, near {percent_text(SAM.start.chance())}. The true "
        f"chance is {percent_text(SAM.truth.chance())}. His spinner gives too many storms, and "
        "more trials cannot mend that."
    )


PLAN = Plan(
    "Build a simulator",
    ages=(11, 14),
    blurb="Too hard to count? Build it and run it.",
    strand="Probability",
    follows="08-count-the-ways",
    questions={
        "total": questions.total,
        "digits-for": questions.digits_for,
        "read-digits": questions.read_digits,
        "duels": questions.duels,
    },
    ticket=(questions.total, questions.digits_for, questions.read_digits),
    why=Explain(
        "Kim simulates the weather die with a coin: heads is a storm, and tails is not. She says, "
        "“I ran a million trials, so my answer must be right.” What is wrong, and what could she "
        "use instead?",
        model=(
            "A coin gives a storm half of the time, but the weather die does so with chance "
            f"{Fraction(WEATHER.faces.count('stormy'), len(WEATHER.faces))}. More trials only "
            "settle on the coin’s answer. She could roll an ordinary die, and call a six a storm."
        ),
    ),
    predictions={
        "totals": Prediction(
            f"You roll two ordinary dice and add them. There are {len(TOTALS)} possible totals, "
            f"from {LOWEST} to {HIGHEST}. Which totals are the most likely?",
            {
                "all-the-same": "They are all equally likely",
                "middle": "The middle ones",
                "high": "The high ones",
            },
            _totals_outcome,
            pictures=[DiceRow([3, 5])],
            after=["table"],
        ),
        "sams-answer": Prediction(
            f"Here are the weather die’s faces. Sam wants the chance of at least {STORMS} storms "
            f"in {TURNS} throws. He makes a spinner with one equal part for each kind of weather, "
            "and runs thousands of trials. What will his answer do?",
            {
                "true": "Settle on the true chance",
                "wrong": "Settle on a wrong answer",
                "jumps": "Keep jumping about",
            },
            _sam_outcome,
            pictures=[DiceRow(WEATHER.faces)],
            after=["sam"],
        ),
    },
    experiments={
        "waits": Experiment(
            "Waits on an island",
            _wait,
            outcomes=(LONG, SHORT),
            exact=_wait_chances,
            size=FIRST_TRIALS,
            reading=_reading,
            how="Let 5 and 6 on an ordinary die be winds. Roll until a wind. Count the throws.",
        )
    },
    findings={
        "summary": Finding(
            [
                "A list, a tree and a table all show the same equally likely outcomes.",
                "To simulate, choose a device whose chances match the story.",
                "Say what one trial is, what to record, and what is a success.",
                "Successes ÷ trials estimates the chance.",
                "More trials steady the answer. They cannot mend a wrong device.",
            ],
            after=["table", "sam", "box", "island"],
        )
    },
    terms={
        "sample space": "All the possible outcomes.",
        "tree diagram": "A drawing with a branch for each thing that can happen next.",
        "simulation": "Acting out a story with a device such as a spinner, to estimate a chance.",
        "trial": "One go through the whole story.",
        "success": "A trial in which the thing that you asked about happens, be it good or bad.",
        "random digits": "Digits from 0 to 9, each as likely as any other.",
    },
    mistakes=mistakes.LABELS,
    ticket_mistakes=mistakes.ON_THE_TICKET,
    coded_questions=4,
)
