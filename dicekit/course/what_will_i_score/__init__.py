"""The distribution of the round score, its mean, and how the rules shape both."""

from collections.abc import Mapping

from dicekit.boston import score_distribution
from dicekit.boston.turns import SCORES, rolled_score
from dicekit.chance import Distribution
from dicekit.chance.spelling import decimal_text, percent_text
from dicekit.course.what_will_i_score import mistakes, questions, ticket
from dicekit.course.what_will_i_score.turns import TURNS
from dicekit.curriculum import Experiment, Finding, Plan
from dicekit.teaching import Explain, Prediction
from dicekit.teaching.revised import Revised

WORST, BEST = SCORES[0], SCORES[-1]


def _ends() -> str:
    scores = score_distribution()
    return (
        f"{BEST} is {scores.ways[BEST] // scores.ways[WORST]:,} times as likely as {WORST}. "
        f"To score {WORST}, every die of every roll must be a one. To score {BEST}, each roll "
        "needs just one six, and the dice that you do not keep can show anything."
    )


def _mean() -> str:
    scores = score_distribution()
    likeliest = max(scores, key=scores.__getitem__)
    return (
        f"The mean is {scores.mean}, or about {decimal_text(scores.mean, 2)}. Nobody can ever "
        f"score that! It is where the chances balance. Even the likeliest score, {likeliest}, "
        f"comes in only {percent_text(scores[likeliest], 0)} of turns."
    )


def _reading(counts: Mapping[int, int]) -> str:
    return (
        f"Of those, {counts.get(WORST, 0):,} scored {WORST}, "
        f"and {counts.get(BEST, 0):,} scored {BEST}. "
        f"The mean score is {decimal_text(Distribution(counts).mean, 2)}."
    )


PLAN = Plan(
    "What will I score?",
    ages=(12, 16),
    blurb="Change a rule, move the mean.",
    strand="Probability",
    questions={
        "tally-mean": questions.tally_mean,
        "one-path": questions.one_path,
        "at-least": Revised(questions.at_least_in_boston, questions.at_least),
        "weighted-mean": questions.weighted_mean,
        "long-run": Revised(questions.long_run_in_boston, questions.long_run),
        "house-mean": questions.house_mean,
    },
    ticket=(ticket.small_game, questions.weighted_mean, ticket.what_a_mean_says),
    why=Explain(
        f"Sam says: “A score of {WORST} is three ones, and {BEST} is three sixes, so they must be "
        "equally likely.” Explain why Sam is wrong.",
        model="Sam has counted only the kept dice. You keep the highest, so you keep a one only "
        "if every die in that roll is a one. You keep a six if any die is a six. Many more rolls "
        "do that, and the ways for the three rolls multiply.",
    ),
    predictions={
        "ends": Prediction(
            f"The worst score is {WORST} and the best is {BEST}. How likely is {BEST}, "
            f"compared with {WORST}?",
            {
                "less-likely": "Less likely",
                "just-as-likely": "Just as likely",
                "about-10-times-as-likely": "About 10 times as likely",
                "about-100-times-as-likely": "About 100 times as likely",
                "about-1-000-times-as-likely": "About 1,000 times as likely",
                "about-10-000-times-as-likely": "About 10,000 times as likely",
            },
            _ends,
            after=["dots", "paths"],
        ),
        "mean": Prediction(
            "Imagine playing turns for ever. What would your mean (average) score be?",
            {
                "less-than-12": "Less than 12",
                "exactly-12": "Exactly 12",
                "between-12-and-13": "Between 12 and 13",
                "exactly-13": "Exactly 13",
                "more-than-13": "More than 13",
            },
            _mean,
            after=["seesaw"],
        ),
    },
    experiments={
        "scores": Experiment(
            "Round scores",
            rolled_score,
            outcome="Score",
            outcomes=SCORES,
            exact=score_distribution,
            size=TURNS,
            prediction="ends",
            reading=_reading,
            how="Take a turn of Going to Boston, and add the three dice that you keep.",
        )
    },
    findings={
        "summary": Finding(
            [
                "Multiply the ways along a path. Add the paths that make the same score.",
                "The mean is the balance point: each score times its chance, added up.",
                "It tells you about the long run. It need not be a score that anyone can get.",
            ],
            after=["paths", "seesaw"],
        )
    },
    terms={
        "mean": "The total of all the scores, divided by how many there are.",
        "path": "The dice that a turn keeps, in order, such as 6 then 4 then 1.",
        "probability distribution": "Every score with its chance. The chances add up to 1.",
        "expected value": "The mean in the long run: each score times its chance, added up.",
    },
    mistakes=mistakes.LABELS,
    ticket_mistakes=mistakes.ON_THE_TICKET,
    coded_questions=6,
    rules_card="Going to Boston",
    packages=["numpy"],
)
