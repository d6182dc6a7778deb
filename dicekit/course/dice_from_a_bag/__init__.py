"""Lesson 16: how one event changes the chance of another."""

from fractions import Fraction

from dicekit.boston.turns import SIDES
from dicekit.chance.spelling import percent_text
from dicekit.course.dice_from_a_bag import mistakes, questions
from dicekit.course.dice_from_a_bag.loaded import DICE, LOADED_SIXES, ways
from dicekit.curriculum import Finding, Plan
from dicekit.teaching import Explain, Prediction
from dicekit.teaching.pictures import DiceRow


def _six_outcome() -> str:
    split = ways()
    chance = Fraction(split.both, split.b)
    return (
        f"Probably a fair die. In {split.total} draws, expect {split.both} sixes from the loaded "
        f"die and {split.b_only} from the fair dice, because there are so many of them. So "
        f"P(loaded | six) is only {chance}, or {percent_text(chance, 0)}, though P(six | loaded) "
        f"is {percent_text(Fraction(split.both, split.a), 0)}."
    )


PLAN = Plan(
    "Dice from a bag",
    ages=(13, 17),
    blurb="See how a clue changes a chance.",
    strand="Probability",
    follows="15-build-a-simulator",
    questions={
        "one-of-each": questions.one_of_each,
        "which-kind": questions.which_kind,
        "either": questions.either,
    },
    ticket=(questions.two_alike, questions.from_a_table, questions.back_from_a_six),
    why=Explain(
        "Sam says, “Nearly everyone who cheats at Boston wins. Ana won, so she almost surely "
        "cheated.” What is wrong with that?",
        model=(
            "Sam has swapped the chance of winning, given cheating, for the chance of cheating, "
            "given a win. If few people cheat, then most winners are honest, just as most sixes "
            "came from the fair dice."
        ),
    ),
    predictions={
        "six": Prediction(
            f"A bag holds {DICE} dice that look alike. One is loaded: it rolls a six "
            f"{LOADED_SIXES} times in {SIDES}. The rest are fair. Ana draws a die without looking, "
            "and rolls a six. Which die has she got?",
            {
                "loaded": "Probably the loaded die",
                "even": "It is an even chance",
                "fair": "Probably a fair die",
            },
            _six_outcome,
            pictures=[DiceRow([6])],
            after=["suspect"],
        )
    },
    findings={
        "summary": Finding(
            [
                "Multiply along a path: P(A and B) = P(A) × P(B | A) = P(B) × P(A | B).",
                "Count an overlap once: P(A or B) = P(A) + P(B) − P(A and B).",
                "“Given B” leaves only B’s outcomes. P(A | B) need not equal P(B | A).",
                "Independent events have P(A | B) = P(A), so P(A and B) = P(A) × P(B).",
                "Exclusive is not independent: if one event happens, the other cannot.",
            ],
            after=["tree", "venn", "table", "suspect"],
        )
    },
    terms={
        "with replacement": "The first die goes back in the bag before the second is drawn.",
        "without replacement": "The first die stays out, so the bag has changed.",
        "tree diagram": "A picture with a path for each way that things can go.",
        "event": "A set of outcomes, such as all the rolls with a six.",
        "venn diagram": "A circle for each event. What is in both goes where they overlap.",
        "independent": "Knowing that one event happened does not change the chance of the other.",
        "two-way table": "A table that counts things by two features at once.",
        "frequency tree": "A tree that shows how many times each thing happened.",
        "addition rule": "P(A or B) = P(A) + P(B) − P(A and B).",
    },
    mistakes=mistakes.LABELS,
    ticket_mistakes=mistakes.ON_THE_TICKET,
    coded_questions=3,
)
