"""Lesson 2: a turn of Going to Boston, and two quick ways to add it up."""

from dicekit.course.one_turn import mistakes, questions
from dicekit.curriculum import Finding, Plan
from dicekit.language import tr

PLAN = Plan(
    tr("One turn"),
    ages=(6, 8),
    blurb=tr("Roll, keep and add."),
    strand=tr("Counting"),
    questions={
        "which-row": questions.which_row,
        "where-to-start": questions.where_to_start,
        "count-on": questions.count_on,
        "how-many-more": questions.how_many_more,
        "make-ten": questions.make_ten,
    },
    findings={
        "quick-ways": Finding(
            [
                tr("You can add dice in any order."),
                tr("Start with the highest die, and count on."),
                tr("Or make ten first."),
            ],
            after=["steps", "frames"],
        )
    },
    ticket=(questions.count_on, questions.make_ten, questions.whole_turn),
    mistakes=mistakes.LABELS,
    ticket_mistakes=mistakes.ON_THE_TICKET,
    coded_questions=5,
)
