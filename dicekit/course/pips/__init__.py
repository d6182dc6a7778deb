"""Lesson 1: counting pips, knowing a face at a glance, and finding the highest die."""

from dicekit.course.pips import mistakes
from dicekit.course.pips.questions import equal_dice, find_face, highest, highest_number, how_many
from dicekit.curriculum import Finding, Plan
from dicekit.language import tr

PLAN = Plan(
    tr("Pips"),
    ages=(5, 6),
    blurb=tr("Count the pips. Find the highest die."),
    strand=tr("Counting"),
    questions={
        "how-many": how_many,
        "find-face": find_face,
        "highest": highest,
        "highest-number": highest_number,
        "equal-dice": equal_dice,
    },
    findings={
        "what-you-know": Finding(
            [
                tr("Count each pip once."),
                tr("The highest die has the most pips."),
                tr("If dice are the same, keep just one."),
            ],
            after=["keep"],
        )
    },
    ticket=(how_many, highest, equal_dice),
    mistakes=mistakes.LABELS,
    ticket_mistakes=mistakes.ON_THE_TICKET,
    coded_questions=5,
)
