"""Lesson 16: how one event changes the chance of another."""

from fractions import Fraction

from dicekit.boston.turns import SIDES
from dicekit.chance.spelling import percent_text
from dicekit.course.dice_from_a_bag import mistakes, questions
from dicekit.course.dice_from_a_bag.loaded import DICE, LOADED_SIXES, ways
from dicekit.curriculum import Finding, Plan
from dicekit.language import tr
from dicekit.teaching import Explain, Prediction
from dicekit.teaching.pictures import DiceRow


def _six_outcome() -> str:
    split = ways()
    chance = Fraction(split.both, split.b)
    return tr(
        "Probably a fair die. In {draws} draws, expect {loaded} sixes from the loaded die and "
        "{fair} from the fair dice, because there are so many of them. "
        "So P(loaded | six) is only {chance}, or {percent}, though P(six | loaded) is {forwards}.",
        draws=split.total,
        loaded=split.both,
        fair=split.b_only,
        chance=chance,
        percent=percent_text(chance, 0),
        forwards=percent_text(Fraction(split.both, split.a), 0),
    )


PLAN = Plan(
    tr("Dice from a bag"),
    ages=(13, 17),
    blurb=tr("See how a clue changes a chance."),
    strand=tr("Probability"),
    follows="15-build-a-simulator",
    questions={
        "one-of-each": questions.one_of_each,
        "which-kind": questions.which_kind,
        "either": questions.either,
    },
    ticket=(questions.two_alike, questions.from_a_table, questions.back_from_a_six),
    why=Explain(
        tr(
            "Sam says, “Nearly everyone who cheats at Boston wins. "
            "Ana won, so she almost surely cheated.” What is wrong with that?"
        ),
        model=(
            tr(
                "Sam has swapped the chance of winning, given cheating, for the chance of "
                "cheating, given a win. If few people cheat, then most winners are honest, just "
                "as most sixes came from the fair dice."
            )
        ),
    ),
    predictions={
        "six": Prediction(
            tr(
                "A bag holds {dice} dice that look alike. One is loaded: it rolls a six {sixes} "
                "times in {sides}. The rest are fair. Ana draws a die without looking, and rolls "
                "a six. Which die has she got?",
                dice=DICE,
                sixes=LOADED_SIXES,
                sides=SIDES,
            ),
            {
                "loaded": tr("Probably the loaded die"),
                "even": tr("It is an even chance"),
                "fair": tr("Probably a fair die"),
            },
            _six_outcome,
            pictures=[DiceRow([6])],
            after=["suspect"],
        )
    },
    findings={
        "summary": Finding(
            [
                tr("Multiply along a path: P(A and B) = P(A) × P(B | A) = P(B) × P(A | B)."),
                tr("Count an overlap once: P(A or B) = P(A) + P(B) − P(A and B)."),
                tr("“Given B” leaves only B’s outcomes. P(A | B) need not equal P(B | A)."),
                tr("Independent events have P(A | B) = P(A), so P(A and B) = P(A) × P(B)."),
                tr("Exclusive is not independent: if one event happens, the other cannot."),
            ],
            after=["tree", "venn", "table", "suspect"],
        )
    },
    terms={
        tr("with replacement"): tr(
            "The first die goes back in the bag before the second is drawn."
        ),
        tr("without replacement"): tr("The first die stays out, so the bag has changed."),
        tr("tree diagram"): tr("A picture with a path for each way that things can go."),
        tr("event"): tr("A set of outcomes, such as all the rolls with a six."),
        tr("venn diagram"): tr("A circle for each event. What is in both goes where they overlap."),
        tr("independent"): tr(
            "Knowing that one event happened does not change the chance of the other."
        ),
        tr("two-way table"): tr("A table that counts things by two features at once."),
        tr("frequency tree"): tr("A tree that shows how many times each thing happened."),
        tr("addition rule"): tr("P(A or B) = P(A) + P(B) − P(A and B)."),
    },
    mistakes=mistakes.LABELS,
    ticket_mistakes=mistakes.ON_THE_TICKET,
    coded_questions=3,
)
