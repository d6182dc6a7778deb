"""Lesson 11: a superstition is put to the test."""

from dicekit.course.does_gloating_hurt import duels, evidence, questions
from dicekit.course.plan import Experiment, Plan
from dicekit.teaching import Explain, Prediction

_MORE_OR_LESS = ("Gloaters win less often", "About the same", "Gloaters win more often")


def _about_calls() -> str:
    high, low = (duels.duel_chances(call)["Won"] for call in duels.CALLS)
    return (
        f"It makes no difference. High wins {high} of duels and low wins {low}, whatever came "
        "before. No duel has any effect on the next."
    )


PLAN = Plan(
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
            ("High: it is due", "Low: it is on a roll", "It makes no difference"),
            _about_calls,
        ),
    },
    experiments={
        "after-a-gloat": Experiment(
            "The duel after a gloat",
            "Result",
            duels.RESULTS,
            duels.GLOATS,
            duels.after_a_gloat,
            duels.duel_chances,
            duels.pooled_reading,
            prediction="calling",
        )
    },
)
