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
from dicekit.language import tr, trn
from dicekit.teaching.bench import FIRST_TRIALS
from dicekit.teaching.pictures import DiceRow
from dicekit.teaching.questions import Explain, Prediction

LONG, SHORT = trn("{n} throw or more", "{n} throws or more", LONG_WAIT), tr("Fewer throws")
LOWEST, HIGHEST = min(TOTALS), max(TOTALS)


def _wait(luck: Random) -> str:
    return LONG if ISLAND.truth.is_success(ISLAND.truth.trial(luck).value) else SHORT


def _wait_chances() -> dict[str, Fraction]:
    return {LONG: ISLAND.truth.chance(), SHORT: 1 - ISLAND.truth.chance()}


def _reading(counts: Mapping[str, int]) -> str:
    return tr(
        "The estimate from these trials is {estimate}, and the exact chance is {exact}. "
        "More trials usually come closer.",
        estimate=share_text(counts, LONG),
        exact=percent_text(ISLAND.truth.chance()),
    )


def _totals_outcome() -> str:
    ways, rolls = TOTALS.ways, TOTALS.total_ways
    likeliest = max(ways, key=ways.__getitem__)
    return tr(
        "The middle totals are likelier. {most} of the {rolls} rolls make {likeliest}, "
        "but only {fewest} makes {lowest}. It is the rolls that are equally likely.",
        most=ways[likeliest],
        rolls=rolls,
        likeliest=likeliest,
        fewest=ways[LOWEST],
        lowest=LOWEST,
    )


def _sam_outcome() -> str:
    return tr(
        "It settles on a wrong answer, near {wrong}. The true chance is {true}. His spinner gives "
        "too many storms, and more trials cannot mend that.",
        wrong=percent_text(SAM.start.chance()),
        true=percent_text(SAM.truth.chance()),
    )


PLAN = Plan(
    tr("Build a simulator"),
    ages=(11, 14),
    blurb=tr("Too hard to count? Build it and run it."),
    strand=tr("Probability"),
    follows="08-count-the-ways",
    questions={
        "total": questions.total,
        "digits-for": questions.digits_for,
        "read-digits": questions.read_digits,
        "duels": questions.duels,
    },
    ticket=(questions.total, questions.digits_for, questions.read_digits),
    why=Explain(
        tr(
            "Kim simulates the weather die with a coin: heads is a storm, and tails is not. She "
            "says, “I ran a million trials, so my answer must be right.” What is wrong, and what "
            "could she use instead?"
        ),
        model=tr(
            "A coin gives a storm half of the time, but the weather die does so with chance "
            "{chance}. More trials only settle on the coin’s answer. She could roll an ordinary "
            "die, and call a six a storm.",
            chance=Fraction(WEATHER.faces.count("stormy"), len(WEATHER.faces)),
        ),
    ),
    predictions={
        "totals": Prediction(
            tr(
                "You roll two ordinary dice and add them. There are {totals} possible totals, "
                "from {lowest} to {highest}. Which totals are the most likely?",
                totals=len(TOTALS),
                lowest=LOWEST,
                highest=HIGHEST,
            ),
            {
                "all-the-same": tr("They are all equally likely"),
                "middle": tr("The middle ones"),
                "high": tr("The high ones"),
            },
            _totals_outcome,
            pictures=[DiceRow([3, 5])],
            after=["table"],
        ),
        "sams-answer": Prediction(
            tr(
                "Here are the weather die’s faces. Sam wants the chance of at least {storms} "
                "storms in {throws} throws. He makes a spinner with one equal part for each kind "
                "of weather, and runs thousands of trials. What will his answer do?",
                storms=STORMS,
                throws=TURNS,
            ),
            {
                "true": tr("Settle on the true chance"),
                "wrong": tr("Settle on a wrong answer"),
                "jumps": tr("Keep jumping about"),
            },
            _sam_outcome,
            pictures=[DiceRow(WEATHER.faces)],
            after=["sam"],
        ),
    },
    experiments={
        "waits": Experiment(
            tr("Waits on an island"),
            _wait,
            outcomes=(LONG, SHORT),
            exact=_wait_chances,
            size=FIRST_TRIALS,
            reading=_reading,
            how=tr("Let 5 and 6 on an ordinary die be winds. Roll until a wind. Count the throws."),
        )
    },
    findings={
        "summary": Finding(
            [
                tr("A list, a tree and a table all show the same equally likely outcomes."),
                tr("To simulate, choose a device whose chances match the story."),
                tr("Say what one trial is, what to record, and what is a success."),
                tr("Successes ÷ trials estimates the chance."),
                tr("More trials steady the answer. They cannot mend a wrong device."),
            ],
            after=["table", "sam", "box", "island"],
        )
    },
    terms={
        tr("sample space"): tr("All the possible outcomes."),
        tr("tree diagram"): tr("A drawing with a branch for each thing that can happen next."),
        tr("simulation"): tr(
            "Acting out a story with a device such as a spinner, to estimate a chance."
        ),
        tr("trial"): tr("One go through the whole story."),
        tr("success"): tr(
            "A trial in which the thing that you asked about happens, be it good or bad."
        ),
        tr("random digits"): tr("Digits from 0 to 9, each as likely as any other."),
    },
    mistakes=mistakes.LABELS,
    ticket_mistakes=mistakes.ON_THE_TICKET,
    coded_questions=4,
)
