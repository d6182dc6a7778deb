"""Choosing by expected value, and telling a good decision from a good result."""

from collections.abc import Mapping

from dicekit.chance.spelling import percent_text
from dicekit.course.is_there_a_strategy import mistakes, questions, table
from dicekit.course.is_there_a_strategy.backwards import PUZZLE
from dicekit.course.is_there_a_strategy.prices import Decision, points, sensible_keeps
from dicekit.course.shared.words import share_text
from dicekit.curriculum import Experiment, Finding, Plan
from dicekit.language import tr
from dicekit.teaching import Explain, Prediction
from dicekit.teaching.pictures import DiceRow

HIGH, MIDDLE, _ = PUZZLE


def _which_keep() -> str:
    one, two, three = (points(Decision(PUZZLE, kept).price) for kept in sensible_keeps(PUZZLE))
    return tr(
        "Keep only the {high}, for a mean of {one}. With the {middle} it is {two}, and with all "
        "three it is {three}. A {middle} is above average, but to keep it gives up a later choice.",
        high=HIGH,
        one=one,
        middle=MIDDLE,
        two=two,
        three=three,
    )


def _how_often() -> str:
    won, tied, lost = (percent_text(table.chances_against_pat()[one], 0) for one in table.RESULTS)
    return tr(
        "That strategy loses {lost} of rounds, which is about 4 in 10. It wins {won} and ties "
        "{tied}. Good decisions pay in the long run, but any one of them can lose.",
        lost=lost,
        won=won,
        tied=tied,
    )


def _reading(counts: Mapping[str, int]) -> str:
    won, lost = (share_text(counts, one, 0) for one in (table.WON, table.LOST))
    return tr(
        "Every keep was the best one. Best play won {won} of these rounds, and lost {lost}.",
        won=won,
        lost=lost,
    )


PLAN = Plan(
    tr("Is there a strategy?"),
    ages=(12, 18),
    blurb=tr("Put a price on every choice."),
    strand=tr("Probability"),
    follows="09-what-will-i-score",
    questions={
        "cost": questions.cost,
        "second-roll": questions.second_roll,
        "beat": questions.beat,
    },
    ticket=(questions.best_keep, questions.judge_a_decision, questions.beat),
    why=Explain(
        tr(
            "Sam says: “I always make the keep with the highest mean, so I always have the best "
            "chance of winning the round.” Explain why Sam is wrong. Give an example."
        ),
        model=tr(
            "To win, you need only beat the other score, and it does not matter by how much. Say "
            "Pat has 16 and you roll 6-5-5. Keeping all three has the highest mean, but it can "
            "never beat 16. Rolling the fives again lowers the mean, but it gives you a chance."
        ),
    ),
    predictions={
        "which-keep": Prediction(
            tr(
                "In Keep any, you keep one or more dice and roll the rest, until all are kept. "
                "This is your first roll. Which keep gives the highest score, on average?"
            ),
            {
                "one": tr("Only {high}", high=HIGH),
                "two": tr("{high} and {middle}", high=HIGH, middle=MIDDLE),
                "all": tr("All three"),
                "same": tr("No difference"),
            },
            _which_keep,
            pictures=[DiceRow(PUZZLE)],
            after=["backwards"],
        ),
        "how-often": Prediction(
            tr(
                "Pat never thinks, and keeps just the highest die of each roll. You always make "
                "the keep with the best mean. About how many rounds will you lose to Pat?"
            ),
            {
                "none": tr("None"),
                "1-in-100": tr("1 in 100"),
                "1-in-10": tr("1 in 10"),
                "2-in-10": tr("2 in 10"),
                "4-in-10": tr("4 in 10"),
                "6-in-10": tr("6 in 10"),
            },
            _how_often,
            after=["rounds"],
        ),
    },
    experiments={
        "rounds": Experiment(
            tr("Best play against Pat"),
            table.best_play_against_pat,
            outcome=tr("Round"),
            outcomes=table.RESULTS,
            exact=table.chances_against_pat,
            size=table.WITH_THE_COACH,
            prediction="how-often",
            reading=_reading,
            how=tr(
                "Take a turn of Keep any, and make the keep with the highest price each time. "
                "Your partner plays Pat, and keeps just the highest die. Compare your scores."
            ),
        )
    },
    findings={
        "summary": Finding(
            [
                tr("Work backwards. What the last die is worth tells you what to do before it."),
                tr("Judge a decision by what you knew, not by how the dice fell."),
                tr("With a score to beat, the best mean is not always the best chance."),
            ],
            after=["backwards", "chase"],
        )
    },
    terms={
        tr("strategy"): tr("A plan that says what to do at every choice."),
        tr("keep any"): tr(
            "Going to Boston, but after each roll you keep as many dice as you like. "
            "You must keep at least one."
        ),
        tr("expected value"): tr(
            "The mean in the long run: each score times its chance, added up."
        ),
        tr("price"): tr(
            "The expected value of a keep: the kept dice, plus what the rest are worth."
        ),
    },
    mistakes=mistakes.LABELS,
    ticket_mistakes=mistakes.ON_THE_TICKET,
    coded_questions=3,
    rules_card="Going to Boston",
    packages=["numpy"],
)
