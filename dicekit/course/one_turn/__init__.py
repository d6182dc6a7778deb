"""Lesson 2: a turn of Going to Boston, and two quick ways to add it up."""

from dicekit.course.one_turn import questions
from dicekit.course.plan import Plan

PLAN = Plan(
    questions={
        "which-row": questions.which_row,
        "where-to-start": questions.where_to_start,
        "count-on": questions.count_on,
        "how-many-more": questions.how_many_more,
        "make-ten": questions.make_ten,
    },
    ticket=(questions.count_on, questions.make_ten, questions.whole_turn),
)
