"""The distribution of the round score, its mean, and how the rules shape both."""

from collections.abc import Mapping

from dicekit.boston import score_distribution
from dicekit.boston.turns import SCORES, rolled_score
from dicekit.chance import Distribution
from dicekit.chance.spelling import decimal_text, percent_text
from dicekit.course.what_will_i_score import mistakes, questions, ticket
from dicekit.course.what_will_i_score.turns import TURNS
from dicekit.curriculum import Experiment, Finding, Plan
from dicekit.language import tr
from dicekit.teaching import Explain, Prediction
from dicekit.teaching.revised import Revised

WORST, BEST = SCORES[0], SCORES[-1]


def _ends() -> str:
    scores = score_distribution()
    return tr(
        "{best} is {times} times as likely as {worst}. "
        "To score {worst}, every die of every roll must be a one. To score {best}, "
        "each roll needs just one six, and the dice that you do not keep can show anything.",
        best=BEST,
        worst=WORST,
        times=scores.ways[BEST] // scores.ways[WORST],
    )


def _mean() -> str:
    scores = score_distribution()
    likeliest = max(scores, key=scores.__getitem__)
    return tr(
        "The mean is {mean}, or about {decimal}. Nobody can ever score that! "
        "It is where the chances balance. "
        "Even the likeliest score, {likeliest}, comes in only {share} of turns.",
        mean=scores.mean,
        decimal=decimal_text(scores.mean, 2),
        likeliest=likeliest,
        share=percent_text(scores[likeliest], 0),
    )


def _reading(counts: Mapping[int, int]) -> str:
    return tr(
        "Of those, {lows} scored {worst}, and {highs} scored {best}. The mean score is {mean}.",
        lows=counts.get(WORST, 0),
        worst=WORST,
        highs=counts.get(BEST, 0),
        best=BEST,
        mean=decimal_text(Distribution(counts).mean, 2),
    )


PLAN = Plan(
    tr("What will I score?"),
    ages=(12, 16),
    blurb=tr("Change a rule, move the mean."),
    strand=tr("Probability"),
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
        tr(
            "Sam says: “A score of {worst} is three ones, and {best} is three sixes, "
            "so they must be equally likely.” Explain why Sam is wrong.",
            worst=WORST,
            best=BEST,
        ),
        model=tr(
            "Sam has counted only the kept dice. "
            "You keep the highest, so you keep a one only if every die in that roll is a one. "
            "You keep a six if any die is a six. "
            "Many more rolls do that, and the ways for the three rolls multiply."
        ),
    ),
    predictions={
        "ends": Prediction(
            tr(
                "The worst score is {worst} and the best is {best}. "
                "How likely is {best}, compared with {worst}?",
                worst=WORST,
                best=BEST,
            ),
            {
                "less-likely": tr("Less likely"),
                "just-as-likely": tr("Just as likely"),
                "about-10-times-as-likely": tr("About 10 times as likely"),
                "about-100-times-as-likely": tr("About 100 times as likely"),
                "about-1-000-times-as-likely": tr("About 1,000 times as likely"),
                "about-10-000-times-as-likely": tr("About 10,000 times as likely"),
            },
            _ends,
            after=["dots", "paths"],
        ),
        "mean": Prediction(
            tr("Imagine playing turns for ever. What would your mean (average) score be?"),
            {
                "less-than-12": tr("Less than 12"),
                "exactly-12": tr("Exactly 12"),
                "between-12-and-13": tr("Between 12 and 13"),
                "exactly-13": tr("Exactly 13"),
                "more-than-13": tr("More than 13"),
            },
            _mean,
            after=["seesaw"],
        ),
    },
    experiments={
        "scores": Experiment(
            tr("Round scores"),
            rolled_score,
            outcome=tr("Score"),
            outcomes=SCORES,
            exact=score_distribution,
            size=TURNS,
            prediction="ends",
            reading=_reading,
            how=tr("Take a turn of Going to Boston, and add the three dice that you keep."),
        )
    },
    findings={
        "summary": Finding(
            [
                tr("Multiply the ways along a path. Add the paths that make the same score."),
                tr("The mean is the balance point: each score times its chance, added up."),
                tr("It tells you about the long run. It need not be a score that anyone can get."),
            ],
            after=["paths", "seesaw"],
        )
    },
    terms={
        tr("mean"): tr("The total of all the scores, divided by how many there are."),
        tr("path"): tr("The dice that a turn keeps, in order, such as 6 then 4 then 1."),
        tr("probability distribution"): tr("Every score with its chance. The chances add up to 1."),
        tr("expected value"): tr(
            "The mean in the long run: each score times its chance, added up."
        ),
    },
    mistakes=mistakes.LABELS,
    ticket_mistakes=mistakes.ON_THE_TICKET,
    coded_questions=6,
    rules_card="Going to Boston",
    packages=["numpy"],
)
