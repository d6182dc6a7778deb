"""Ties, trees, live chances, fair shares and the length of a match."""

from collections.abc import Mapping

from dicekit.boston import match_chances, round_chances
from dicekit.boston.rules import USUAL_TARGET
from dicekit.chance.spelling import percent_text
from dicekit.course.shared.words import share_text
from dicekit.course.who_will_win import length, mistakes, questions, tree, tree_questions
from dicekit.course.who_will_win.rounds import (
    ENDINGS,
    LEAD,
    PLAYERS,
    RED,
    TIE,
    dash,
    played_ending,
    simple_round,
)
from dicekit.curriculum import Experiment, Finding, Plan
from dicekit.game.players import called
from dicekit.language import tr
from dicekit.teaching import Explain, Prediction


def _tie() -> str:
    return tr(
        "About {share} of rounds are tied: very nearly {fraction}. Scores bunch up in the middle, "
        "so ties come more often than if all scores were equally likely.",
        share=percent_text(round_chances()[0].tie, 0),
        fraction=simple_round()[TIE],
    )


def _from_the_lead() -> dict[str, float]:
    return dict(zip(map(called, PLAYERS), match_chances(LEAD), strict=True))


def _lead() -> str:
    return tr(
        "Red wins {share} of the time. "
        "Blue has just one way out: win the next round outright, and then win an even contest.",
        share=percent_text(_from_the_lead()[RED]),
    )


def _length() -> str:
    short, usual, long = (percent_text(length.chance(n), 0) for n in (1, USUAL_TARGET, length.LONG))
    return tr(
        "The better die wins {short} of matches to 1, {usual} of matches to {usual_target}, "
        "and {long} of matches to {long_target}. "
        "The longer the match, the less luck matters beside a small edge.",
        short=short,
        usual=usual,
        usual_target=USUAL_TARGET,
        long=long,
        long_target=length.LONG,
    )


def _reading(counts: Mapping[str, int]) -> str:
    return tr("Red won {share} of them.", share=share_text(counts, RED))


PLAN = Plan(
    tr("Who will win?"),
    ages=(14, 18),
    blurb=tr("Trees, live chances and a prize."),
    strand=tr("Probability"),
    questions={
        "tie-table": questions.tie_table,
        "either": questions.either,
        "climb": tree_questions.climb,
        "given": questions.given,
        "next-round": tree_questions.next_round,
        "fair-share": tree_questions.fair_share,
        "pick-a-length": questions.pick_a_length,
    },
    ticket=(tree_questions.climb, questions.given, tree_questions.fair_share),
    why=Explain(
        tr(
            "You must play a match against someone with a slightly better die, and you may choose "
            "the target. Would you choose a short match or a long one? Explain why."
        ),
        model=tr(
            "A short one. In one round, luck matters far more than a small edge. "
            "Over many rounds the luck tends to even out, but the edge adds up, "
            "so the better die wins more and more often."
        ),
    ),
    predictions={
        "tied": Prediction(
            tr("Two players each take a turn. How often do they tie?"),
            {
                f"about-1-round-in-{n}": tr("About 1 round in {rounds}", rounds=n)
                for n in (3, 9, 16, 36, 256)
            },
            _tie,
            after=["square"],
        ),
        "lead": Prediction(
            tr(
                "Red leads Blue {points} in a match to {target}. "
                "What is Red's chance of winning the match?",
                points=dash(LEAD),
                target=USUAL_TARGET,
            ),
            {
                f"about-{percent}": tr("About {percent}%", percent=percent)
                for percent in (50, 57, 67, 78, 90)
            },
            _lead,
            after=["endings", "tree"],
        ),
        "longer": Prediction(
            tr("Red has the slightly better die. What does a longer match do to Red's chance?"),
            {
                "it-falls-towards-a-half": tr("It falls towards a half"),
                "it-stays-the-same": tr("It stays the same"),
                "it-rises-a-little": tr("It rises a little"),
                "it-rises-a-lot": tr("It rises a lot"),
            },
            _length,
            after=["length"],
        ),
    },
    experiments={
        "winners": Experiment(
            tr("Who wins from {points}?", points=dash(LEAD)),
            played_ending,
            outcome=tr("Winner"),
            outcomes=map(called, PLAYERS),
            exact=_from_the_lead,
            size=ENDINGS,
            prediction="lead",
            reading=_reading,
            how=tr(
                "Start a match of Going to Boston with Red on 4 points and Blue on 3. "
                "The target is 5. Play to the end, with a play-off if you need one."
            ),
        )
    },
    findings={
        "news": Finding(tree.after_bad_news, after=["lead", "tree"]),
        "summary": Finding(
            [
                tr("Multiply along a path, and add paths that cannot both happen."),
                tr("A chance given some news counts only the cases that fit it."),
                tr("A fair share depends on what is still to play."),
                tr("Short matches favour luck. Long ones favour an edge."),
            ],
            after=["tree", "prize", "longer", "length"],
        ),
    },
    terms={
        tr("play-off"): tr("Extra rounds, until one player wins a round outright."),
        tr("tree diagram"): tr("A picture with a branch for each thing that can happen next."),
        tr("independent"): tr(
            "Knowing how one turned out does not change the chances of the other."
        ),
        tr("given"): tr("Once we know that it happened. Tests write P(A given B) as P(A|B)."),
        tr("expected value"): tr("What you would get on average, over very many tries."),
    },
    mistakes=mistakes.LABELS,
    ticket_mistakes=mistakes.ON_THE_TICKET,
    coded_questions=7,
    rules_card="Going to Boston",
    packages=["numpy"],
)
