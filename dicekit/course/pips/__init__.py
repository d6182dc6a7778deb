"""Lesson 1: counting pips, knowing a face at a glance, and finding the highest die."""

from dicekit.course.pips.questions import equal_dice, find_face, highest, highest_number, how_many
from dicekit.course.plan import Plan

PLAN = Plan(
    questions={
        "how-many": how_many,
        "find-face": find_face,
        "highest": highest,
        "highest-number": highest_number,
        "equal-dice": equal_dice,
    },
    ticket=(how_many, highest, equal_dice),
)
