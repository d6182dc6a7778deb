"""Lesson 19: the learner writes a simulation in Python, one checked function at a time."""

from dicekit import boston
from dicekit.chance.spelling import decimal_text
from dicekit.course.code_the_dice import mistakes, questions
from dicekit.course.code_the_dice.landing import CLOSE, SIZES, TARGET, exact_chance
from dicekit.curriculum import Finding, Plan
from dicekit.language import tr
from dicekit.teaching.questions import Explain, Prediction


def _how_close() -> str:
    return tr(
        "Within {gap}, in more than 9 runs out of 10. The exact probability is "
        "{exact}. The program never counts the {ways} ways to roll a turn. It only "
        "plays.",
        gap=decimal_text(CLOSE, 2),
        exact=decimal_text(exact_chance(), 3),
        ways=boston.score_distribution().total_ways,
    )


PLAN = Plan(
    tr("Code the dice"),
    ages=(12, 18),
    blurb=tr("Write your first Python."),
    strand=tr("Probability"),
    follows="07-fair-dice",
    questions={
        "both-ends": questions.both_ends,
        "expected-count": questions.expected_count,
        "same-roll": questions.same_roll,
    },
    ticket=(questions.both_ends, questions.same_roll, questions.expected_count),
    why=Explain(
        tr(
            "Jo's program plays 100 turns to estimate a probability. It gives 0.24, and "
            "the next time it gives 0.33. Jo says, “It has a bug!” Do you agree? Say why, "
            "and how Jo could get a better estimate."
        ),
        model=(
            tr(
                "That is no sign of a bug. Each run plays new turns, and the share in a small "
                "sample wobbles. With many more turns, the estimates would usually be closer "
                "to each other, and to the exact probability."
            )
        ),
    ),
    predictions={
        "how-close": Prediction(
            tr(
                "A program plays {turns} turns of Going to Boston, to estimate the "
                "probability of scoring {target} or more. How far from the exact answer will "
                "it usually land?",
                turns=SIZES[-1],
                target=TARGET,
            ),
            {
                "exact": tr("It will be exactly right"),
                "within-a-hundredth": tr("Within {gap}", gap=decimal_text(CLOSE, 2)),
                "about-a-tenth": tr("About {gap} away", gap=decimal_text(10 * CLOSE, 1)),
                "anywhere": tr("It could land anywhere"),
            },
            _how_close,
            after=["landing"],
        )
    },
    findings={
        "summary": Finding(
            [
                tr("A simulation plays many times, counts, and divides."),
                tr("Each call of roll() is a new die. A variable keeps the old one."),
                tr("Two runs can give different estimates, even when the program is right."),
                tr("With more turns, estimates usually land closer to the exact probability."),
            ],
            after=["landing"],
        )
    },
    terms={
        tr("function"): tr(
            "Some lines of code with a name. To call it, write its name and brackets."
        ),
        tr("loop"): tr("Lines of code that are run again and again."),
        tr("list"): tr("Values in order, between square brackets, such as [6, 2, 5]."),
        tr("variable"): tr("A name that holds a value, until you store another in it."),
        tr("simulation"): tr("A program or a device that acts out a game of chance, many times."),
        tr("strategy"): tr("A rule that says what to choose, whatever the dice show."),
    },
    mistakes=mistakes.LABELS,
    ticket_mistakes=mistakes.ON_THE_TICKET,
    coded_questions=3,
)
