"""Lesson 3: counting on along a track, and how many more to get home."""

from dicekit.course.plan import Plan
from dicekit.course.set_sail import questions

PLAN = Plan(
    questions={
        "what-to-say": questions.what_to_say,
        "land": questions.land,
        "fog": questions.fog,
        "how-many-more": questions.how_many_more,
        "fjord-roll": questions.fjord_roll,
    },
    ticket=[questions.land, questions.fog, questions.how_many_more],
)
