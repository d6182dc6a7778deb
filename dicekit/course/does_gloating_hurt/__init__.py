"""Lesson 11: a superstition is put to the test."""

from dicekit.course.does_gloating_hurt import duels, evidence, mistakes, questions
from dicekit.curriculum import Experiment, Finding, Plan
from dicekit.language import tr, trn
from dicekit.teaching import Explain, Prediction

_MORE_OR_LESS = {
    "gloaters-win-less-often": tr("Gloaters win less often"),
    "about-the-same": tr("About the same"),
    "gloaters-win-more-often": tr("Gloaters win more often"),
}


def _about_calls() -> str:
    high, low = (duels.duel_chances(call)[duels.WON] for call in duels.CALLS)
    return tr(
        "It makes no difference. High wins {high} of duels and low wins {low}, whatever came "
        "before: a fair die has no memory. Only the cheat works, because your own roll is part "
        "of this duel.",
        high=high,
        low=low,
    )


PLAN = Plan(
    tr("Does gloating hurt?"),
    ages=(13, 18),
    blurb=tr("Test a superstition."),
    strand=tr("Probability"),
    questions={
        "table": questions.read_a_table,
        tr("confound"): evidence.name_the_confound,
        "gap": evidence.weigh_a_gap,
        "design": evidence.design_a_test,
        "both": questions.both_happen,
        "shade": questions.shade_a_call,
        "streak": questions.after_a_streak,
    },
    ticket=(questions.read_a_table, evidence.weigh_a_gap, questions.after_a_streak),
    why=Explain(
        tr(
            "A friend says: “If I see gloaters win more races, then gloating will help me win.” "
            "What is wrong with that, and how would you test it?"
        ),
        model=tr(
            "Only a boat that has had good luck may gloat, and the luck is what wins. It is a "
            "confound. Let a coin decide who gloats among those who may. Then the gap is no more "
            "than luck gives."
        ),
    ),
    predictions={
        "watching": Prediction(
            tr(
                "We watch thousands of races. Every sailor gloats whenever the rules allow it. "
                "How will gloaters do, beside those who stay quiet?"
            ),
            _MORE_OR_LESS,
            tr(
                "Gloaters win far more often. But only the lucky get to gloat, and most of them "
                "have just been blown into the fjord."
            ),
            after=["logbook", "suspects"],
        ),
        "tossing": Prediction(
            tr(
                "Now take only boats that may gloat. Heads, they gloat. Tails, they stay quiet. "
                "How will the gloaters do this time?"
            ),
            _MORE_OR_LESS,
            tr(
                "About the same. The coin gives both groups a similar share of lucky winds, and "
                "the dice take no notice of a gloat."
            ),
            after=["coin"],
        ),
        "calling": Prediction(
            trn(
                "You called high and lost {n} duel in a row. What is your best call now?",
                "You called high and lost {n} duels in a row. What is your best call now?",
                duels.STREAK,
            ),
            {
                "high-it-is-due": tr("High: it is due"),
                "low-it-is-on-a-roll": tr("Low: it is on a roll"),
                "it-makes-no-difference": tr("It makes no difference"),
            },
            _about_calls,
            after=["tips"],
        ),
    },
    experiments={
        "after-a-gloat": Experiment(
            tr("The duel after a gloat"),
            duels.after_a_gloat,
            outcomes=tuple(duels.RESULTS.values()),
            exact=duels.duel_chances,
            size=duels.GLOATS,
            prediction="calling",
            reading=duels.pooled_reading,
            how=tr(
                "Duel with a partner until you win. Gloat! Then duel once more, and see whether "
                "you win that one. Equal rolls are rolled again."
            ),
        )
    },
    findings={
        "true-gap": Finding(
            [
                tr(
                    "The computer’s dice were never told about the gloats, so the true gap is zero."
                ),
                tr("Your runs with no curse missed zero only by luck."),
                tr(
                    "You can test real dice too: before each race, let a coin say if you will "
                    "gloat."
                ),
            ],
            after=["tossing", "coin"],
        ),
        "summary": Finding(
            [
                tr("Gloaters win more, but only the lucky get to gloat."),
                tr("Watching shows a link. Letting a coin decide can show a cause."),
                tr("Judge a gap against ordinary variation."),
                tr("Dice remember neither gloats nor losses."),
            ],
            after=["watching", "suspects", "tossing", "coin", "calling", "tips"],
        ),
    },
    terms={
        tr("gloat"): tr("To show off about your good luck."),
        tr("fjord"): tr("A long, narrow arm of the sea. In Boats, it is the last few squares."),
        tr("two-way table"): tr(
            "A table of counts. One question picks the row, and another the column."
        ),
        tr("conditional probability"): tr("A chance among only the cases that fit what you know."),
        tr("confound"): tr(
            "A hidden cause of two things, which makes one seem to cause the other."
        ),
        tr("randomised experiment"): tr("A test in which chance picks who goes in each group."),
        tr("ordinary variation"): tr("The differences that luck alone often gives."),
        tr("independent"): tr(
            "Knowing how one turned out does not change the chances of the other."
        ),
    },
    mistakes=mistakes.LABELS,
    ticket_mistakes=mistakes.ON_THE_TICKET,
    coded_questions=7,
    rules_card="Boats",
    packages=["numpy"],
)
