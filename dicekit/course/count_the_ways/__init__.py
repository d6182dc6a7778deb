"""Lesson 8: finding a chance by counting equally likely rolls."""

from collections.abc import Mapping
from fractions import Fraction
from functools import partial
from itertools import permutations

from dicekit.boston.turns import D6, DICE, SIDES
from dicekit.chance.spelling import percent_text
from dicekit.course.count_the_ways import mistakes, questions
from dicekit.course.count_the_ways.bet import CLAIM, NO_SIX, OWN_ROLLS, SIX, ruling, trial
from dicekit.course.count_the_ways.pairs import DOUBLE, MIXED
from dicekit.course.shared.words import share_text, times
from dicekit.curriculum import Experiment, Finding, Plan
from dicekit.teaching.pictures import DiceRow
from dicekit.teaching.questions import Explain, Prediction
from dicekit.teaching.revised import Revised


def _exact() -> dict[str, Fraction]:
    chance = D6.highest(DICE)[6]
    return {SIX: chance, NO_SIX: 1 - chance}


def _reading(counts: Mapping[str, int]) -> str:
    rolls, hits = sum(counts.values()), counts.get(SIX, 0)
    share = share_text(counts, SIX)
    return f"{share} had a six, and Sam said {percent_text(CLAIM, 0)}. {ruling(hits, rolls)}"


def _pair_outcome() -> str:
    mixed, double = (len(set(permutations(faces))) for faces in (MIXED, DOUBLE))
    return (
        f"A 2 and a 5 is twice as likely. It can come as 2-5 or as 5-2, so its chance is "
        f"{mixed}/{SIDES**2}. Two 5s can only come as 5-5, which is {double}/{SIDES**2}."
    )


def _six_outcome() -> str:
    highest = D6.highest(DICE)
    return (
        f"Less than half: {highest[6]}, or {percent_text(highest[6])}. At least one six means that "
        "the highest die is 6, which is the outer layer of the cube of rolls. Sam counts a roll "
        "with two sixes twice, and the roll 6-6-6 three times."
    )


def _short_cut() -> list[str]:
    misses, rolls = (SIDES - 1) ** DICE, SIDES**DICE
    return [
        f"Inside the last layer were the {times([SIDES - 1] * DICE)} = {misses} rolls with no six.",
        f"So {rolls} − {misses} = {rolls - misses} rolls have at least one six.",
        "To count “at least one”, count the rolls with none. Take them away from all the rolls.",
    ]


PLAN = Plan(
    "Count the ways",
    ages=(11, 14),
    blurb="Find a chance without rolling.",
    strand="Probability",
    questions={
        "how-many": questions.how_many,
        "total": questions.total,
        "at-least-one": questions.at_least_one,
        "highest-of-two": Revised(
            partial(questions.highest_of_two, sizes=(5, 8)), questions.highest_of_two
        ),
        "highest-of-three": questions.highest_of_three,
        "none": questions.none_of_three,
    },
    ticket=(
        questions.total,
        questions.at_least_one,
        Revised(questions.highest_of_three, questions.highest_of_two),
    ),
    why=Explain(
        f"Sam says, “Each die has a {D6.distribution[6]} chance of a six. So with {SIDES} dice "
        f"the chance is {SIDES}/{SIDES}, and I am certain to get a six.” What is wrong with that?",
        model=(
            "It is not certain, because every die could miss. Adding the chances counts a roll "
            "with several sixes several times. Count the rolls with no six, and take them away: "
            f"the real chance is {percent_text(D6.highest(SIDES)[6])}."
        ),
    ),
    predictions={
        "pair": Prediction(
            "You roll two dice. Which is more likely?",
            {
                "a-2-and-a-5": "A 2 and a 5",
                "two-5s": "Two 5s",
                "they-are-equally-likely": "They are equally likely",
            },
            _pair_outcome,
            pictures=[DiceRow(MIXED), DiceRow(DOUBLE)],
            after=["paint"],
        ),
        "six": Prediction(
            f"Sam says, “Each die has a {D6.distribution[6]} chance of a six. So with {DICE} dice, "
            f"the chance of at least one six is {DICE}/{SIDES}.” What do you think it is?",
            {
                "less-than-half": "Less than half",
                "exactly-half": "Exactly half",
                "more-than-half": "More than half",
            },
            _six_outcome,
            after=["bet", "cube"],
        ),
    },
    experiments={
        "sixes": Experiment(
            "Rolls of three dice",
            trial,
            outcomes=(SIX, NO_SIX),
            exact=_exact,
            size=OWN_ROLLS,
            prediction="six",
            reading=_reading,
            how="Roll three ordinary dice together. Is there a six?",
        )
    },
    findings={
        "summary": Finding(
            [
                "Multiply the faces to count all the outcomes.",
                "2-5 and 5-2 are two outcomes, even when the dice look alike.",
                "High numbers have bigger layers, so they get kept more.",
                "Do not add chances that overlap. Count each roll once.",
            ],
            after=["paint", "grid", "bet", "cube"],
        ),
        "short-cut": Finding(_short_cut, after=["bet", "cube"]),
    },
    terms={
        "outcomes": "The things that can happen. With two dice, each roll such as 2-5 is one.",
        "sample space": "All the possible outcomes.",
        "at least one": "One or more. A roll with two sixes has at least one six.",
    },
    mistakes=mistakes.LABELS,
    ticket_mistakes=mistakes.ON_THE_TICKET,
    coded_questions=6,
    packages=["numpy"],
)
