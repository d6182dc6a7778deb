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
from dicekit.language import sentences, tr
from dicekit.teaching.pictures import DiceRow
from dicekit.teaching.questions import Explain, Prediction
from dicekit.teaching.revised import Revised


def _exact() -> dict[str, Fraction]:
    chance = D6.highest(DICE)[6]
    return {SIX: chance, NO_SIX: 1 - chance}


def _reading(counts: Mapping[str, int]) -> str:
    rolls, hits = sum(counts.values()), counts.get(SIX, 0)
    share = share_text(counts, SIX)
    return sentences(
        tr("{share} had a six, and Sam said {claim}.", share=share, claim=percent_text(CLAIM, 0)),
        ruling(hits, rolls),
    )


def _pair_outcome() -> str:
    mixed, double = (len(set(permutations(faces))) for faces in (MIXED, DOUBLE))
    return tr(
        "A 2 and a 5 is twice as likely. It can come as 2-5 or as 5-2, "
        "so its chance is {mixed}/{rolls}. Two 5s can only come as 5-5, which is {double}/{rolls}.",
        mixed=mixed,
        double=double,
        rolls=SIDES**2,
    )


def _six_outcome() -> str:
    highest = D6.highest(DICE)
    return tr(
        "Less than half: {chance}, or {percent}. "
        "At least one six means that the highest die is 6, which is the outer layer of the cube of "
        "rolls. Sam counts a roll with two sixes twice, and the roll 6-6-6 three times.",
        chance=highest[6],
        percent=percent_text(highest[6]),
    )


def _short_cut() -> list[str]:
    misses, rolls = (SIDES - 1) ** DICE, SIDES**DICE
    return [
        tr(
            "Inside the last layer were the {product} = {misses} rolls with no six.",
            product=times([SIDES - 1] * DICE),
            misses=misses,
        ),
        tr(
            "So {rolls} − {misses} = {hits} rolls have at least one six.",
            rolls=rolls,
            misses=misses,
            hits=rolls - misses,
        ),
        tr(
            "To count “at least one”, count the rolls with none. Take them away from all the rolls."
        ),
    ]


PLAN = Plan(
    tr("Count the ways"),
    ages=(11, 14),
    blurb=tr("Find a chance without rolling."),
    strand=tr("Probability"),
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
        tr(
            "Sam says, “Each die has a {chance} chance of a six. So with {dice} dice the chance is "
            "{dice}/{sides}, and I am certain to get a six.” What is wrong with that?",
            chance=D6.distribution[6],
            dice=SIDES,
            sides=SIDES,
        ),
        model=tr(
            "It is not certain, because every die could miss. "
            "Adding the chances counts a roll with several sixes several times. "
            "Count the rolls with no six, and take them away: the real chance is {chance}.",
            chance=percent_text(D6.highest(SIDES)[6]),
        ),
    ),
    predictions={
        "pair": Prediction(
            tr("You roll two dice. Which is more likely?"),
            {
                "a-2-and-a-5": tr("A 2 and a 5"),
                "two-5s": tr("Two 5s"),
                "they-are-equally-likely": tr("They are equally likely"),
            },
            _pair_outcome,
            pictures=[DiceRow(MIXED), DiceRow(DOUBLE)],
            after=["paint"],
        ),
        "six": Prediction(
            tr(
                "Sam says, “Each die has a {chance} chance of a six. So with {dice} dice, "
                "the chance of at least one six is {dice}/{sides}.” What do you think it is?",
                chance=D6.distribution[6],
                dice=DICE,
                sides=SIDES,
            ),
            {
                "less-than-half": tr("Less than half"),
                "exactly-half": tr("Exactly half"),
                "more-than-half": tr("More than half"),
            },
            _six_outcome,
            after=["bet", "cube"],
        ),
    },
    experiments={
        "sixes": Experiment(
            tr("Rolls of three dice"),
            trial,
            outcomes=(SIX, NO_SIX),
            exact=_exact,
            size=OWN_ROLLS,
            prediction="six",
            reading=_reading,
            how=tr("Roll three ordinary dice together. Is there a six?"),
        )
    },
    findings={
        "summary": Finding(
            [
                tr("Multiply the faces to count all the outcomes."),
                tr("2-5 and 5-2 are two outcomes, even when the dice look alike."),
                tr("High numbers have bigger layers, so they get kept more."),
                tr("Do not add chances that overlap. Count each roll once."),
            ],
            after=["paint", "grid", "bet", "cube"],
        ),
        "short-cut": Finding(_short_cut, after=["bet", "cube"]),
    },
    terms={
        tr("outcomes"): tr(
            "The things that can happen. With two dice, each roll such as 2-5 is one."
        ),
        tr("sample space"): tr("All the possible outcomes."),
        tr("at least one"): tr("One or more. A roll with two sixes has at least one six."),
    },
    mistakes=mistakes.LABELS,
    ticket_mistakes=mistakes.ON_THE_TICKET,
    coded_questions=6,
    packages=["numpy"],
)
