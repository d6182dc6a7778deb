"""Going to Boston with a running total: jumping along a number line, and trading for tens."""

from dicekit.course.race_to_100 import mistakes, questions
from dicekit.course.race_to_100.quick_races import how_often
from dicekit.course.race_to_100.tens import TARGET
from dicekit.curriculum import Finding, Plan
from dicekit.language import tr
from dicekit.teaching import Prediction

PLAN = Plan(
    tr("Race to {target}", target=TARGET),
    ages=(7, 9),
    blurb=tr("Jump the line, and trade for tens."),
    strand=tr("Matchplay"),
    follows="04-win-the-match",
    questions={
        "jump-on": questions.jump_on,
        "count-the-blocks": questions.count_the_blocks,
        "how-far-ahead": questions.how_far_ahead,
        "who-wins": questions.who_wins,
    },
    ticket=(questions.jump_on, questions.how_far_ahead, questions.who_wins),
    predictions={
        "more-rounds": Prediction(
            tr(
                "In a race to {target}, you win more rounds than your friend. Can you still lose?",
                target=TARGET,
            ),
            {
                "never": tr("No, never"),
                "now-and-then": tr("Yes, now and then"),
                "mostly": tr("Yes, most times"),
            },
            how_often,
            after=["replay"],
        )
    },
    findings={
        "totals-win": Finding(
            [
                tr("Split a score into easy jumps. Jump ten, or jump to the next ten."),
                tr("Ten ones make a ten. Ten tens make a hundred."),
                tr("The higher total wins. You can win more rounds, and still lose!"),
            ],
            after=["jumps", "trading", "replay"],
        )
    },
    terms={
        tr("score"): tr("The three dice that you kept in one turn, added up."),
        tr("total"): tr("All your scores so far, added up."),
        tr("trade"): tr("To swap blocks for others that are worth the same."),
        tr("round"): tr("One turn for each player."),
    },
    mistakes=mistakes.LABELS,
    ticket_mistakes=mistakes.ON_THE_TICKET,
    coded_questions=4,
)
