"""Lesson 4: a whole match, its tricky cases, and whether the most pips win."""

from dicekit.course.plan import Plan
from dicekit.course.win_the_match import questions
from dicekit.course.win_the_match.many import how_often
from dicekit.teaching import Prediction

PLAN = Plan(
    questions={
        "who-gets-a-point": questions.who_gets_a_point,
        "last-die": questions.last_die,
        "who-plays-off": questions.who_plays_off,
        "count-the-points": questions.count_the_points,
        "who-won": questions.who_won,
    },
    ticket=(questions.who_gets_a_point, questions.who_plays_off, questions.who_won),
    predictions={
        "most-pips": Prediction(
            "Two players finish a match. Each adds up all the pips they kept. "
            "How often does the winner have more pips?",
            ["Every time", "Most times", "About half the time", "Hardly ever"],
            how_often,
        )
    },
)
