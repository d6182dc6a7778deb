"""Going to Boston with a running total: jumping along a number line, and trading for tens."""

from dicekit.course.race_to_100 import mistakes, questions
from dicekit.course.race_to_100.quick_races import how_often
from dicekit.course.race_to_100.tens import TARGET
from dicekit.curriculum import Finding, Plan
from dicekit.teaching import Prediction

PLAN = Plan(
    f"Race to {TARGET}",
    ages=(7, 9),
    blurb="Jump the line, and trade for tens.",
    strand="Matchplay",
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
            f"In a race to {TARGET}, you win more rounds than your friend. Can you still lose?",
            {
                "never": "No, never",
                "now-and-then": "Yes, now and then",
                "mostly": "Yes, most times",
            },
            how_often,
            after=["replay"],
        )
    },
    findings={
        "totals-win": Finding(
            [
                "Split a score into easy jumps. Jump ten, or jump to the next ten.",
                "Ten ones make a ten. Ten tens make a hundred.",
                "The higher total wins. You can win more rounds, and still lose!",
            ],
            after=["jumps", "trading", "replay"],
        )
    },
    terms={
        "score": "The three dice that you kept in one turn, added up.",
        "total": "All your scores so far, added up.",
        "trade": "To swap blocks for others that are worth the same.",
        "round": "One turn for each player.",
    },
    mistakes=mistakes.LABELS,
    ticket_mistakes=mistakes.ON_THE_TICKET,
    coded_questions=4,
)
