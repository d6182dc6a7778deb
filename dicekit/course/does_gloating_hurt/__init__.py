"""Lesson 11: a superstition is put to the test."""

from dicekit.course.does_gloating_hurt import duels, evidence, mistakes, questions
from dicekit.curriculum import Experiment, Plan
from dicekit.teaching import Explain, Prediction

_MORE_OR_LESS = {
    "gloaters-win-less-often": "Gloaters win less often",
    "about-the-same": "About the same",
    "gloaters-win-more-often": "Gloaters win more often",
}


def _about_calls() -> str:
    high, low = (duels.duel_chances(call)["Won"] for call in duels.CALLS)
    return (
        f"It makes no difference. High wins {high} of duels and low wins {low}, whatever came "
        "before. No duel has any effect on the next."
    )


PLAN = Plan(
    "Does gloating hurt?",
    ages=(13, 18),
    blurb="Test a superstition.",
    strand="Probability",
    questions={
        "table": questions.read_a_table,
        "confound": evidence.name_the_confound,
        "gap": evidence.weigh_a_gap,
        "design": evidence.design_a_test,
        "both": questions.both_happen,
        "shade": questions.shade_a_call,
        "streak": questions.after_a_streak,
    },
    ticket=(questions.read_a_table, evidence.weigh_a_gap, questions.after_a_streak),
    why=Explain(
        "A friend says: “Gloaters win more races, so I will gloat to help me win.” "
        "What is wrong with that, and how would you test it?",
        model="Only a boat that has had good luck may gloat, and the luck is what wins. It is a "
        "confound. Let a coin decide who gloats among those who may. Then the gap is no more "
        "than luck gives.",
    ),
    predictions={
        "watching": Prediction(
            "We watch thousands of races. Every sailor gloats whenever the rules allow it. "
            "How will gloaters do, beside those who stay quiet?",
            _MORE_OR_LESS,
            "Gloaters win far more often. But only the lucky get to gloat, and most of them have "
            "just been blown into the fjord.",
        ),
        "tossing": Prediction(
            "Now take only boats that may gloat. Heads, they gloat. Tails, they stay quiet. "
            "How will the gloaters do this time?",
            _MORE_OR_LESS,
            "About the same. The coin gives both groups a similar share of lucky winds, and the "
            "dice take no notice of a gloat.",
        ),
        "calling": Prediction(
            f"You called high and lost {duels.STREAK} duels in a row. What is your best call now?",
            {
                "high-it-is-due": "High: it is due",
                "low-it-is-on-a-roll": "Low: it is on a roll",
                "it-makes-no-difference": "It makes no difference",
            },
            _about_calls,
        ),
    },
    experiments={
        "after-a-gloat": Experiment(
            "The duel after a gloat",
            duels.after_a_gloat,
            outcomes=tuple(duels.RESULTS.values()),
            exact=duels.duel_chances,
            size=duels.GLOATS,
            prediction="calling",
            reading=duels.pooled_reading,
            how="Duel with a partner until you win. Gloat! Then duel once more, and see whether "
            "you win that one. Equal rolls are rolled again.",
        )
    },
    mistakes=mistakes.LABELS,
    ticket_mistakes=mistakes.ON_THE_TICKET,
    coded_questions=7,
    rules_card="Boats",
    packages=["numpy"],
)
