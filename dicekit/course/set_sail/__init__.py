"""Lesson 3: counting on along a track, and how many more to get home."""

from dicekit.course.set_sail import mistakes, questions
from dicekit.curriculum import Finding, Plan
from dicekit.language import tr

PLAN = Plan(
    tr("Set sail"),
    ages=(6, 8),
    blurb=tr("Count on, and sail home."),
    strand=tr("Counting"),
    questions={
        "what-to-say": questions.what_to_say,
        "land": questions.land,
        "fog": questions.fog,
        "how-many-more": questions.how_many_more,
        "fjord-roll": questions.fjord_roll,
    },
    findings={
        "well-sailed": Finding(
            [
                tr("Make one hop for each pip."),
                tr("Do not count the square you are on."),
                tr("To get home, count how many more hops you need."),
            ],
            after=["race", "fjord"],
        )
    },
    ticket=[questions.land, questions.fog, questions.how_many_more],
    mistakes=mistakes.LABELS,
    ticket_mistakes=mistakes.ON_THE_TICKET,
    coded_questions=5,
)
