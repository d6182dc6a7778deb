"""Lesson 4: a whole match, its tricky cases, and whether the most pips win."""

from dicekit.course.win_the_match import mistakes, questions
from dicekit.course.win_the_match.many import how_often
from dicekit.curriculum import Finding, Plan
from dicekit.teaching import Prediction

PLAN = Plan(
    "Win the match",
    ages=(7, 10),
    blurb="Play a match, then be the referee.",
    strand="Matchplay",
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
            {
                "every-time": "Every time",
                "most-times": "Most times",
                "about-half-the-time": "About half the time",
                "hardly-ever": "Hardly ever",
            },
            how_often,
            after=["many-matches"],
        )
    },
    findings={
        "points-win": Finding(
            [
                "Pips win a round. Game points win the match.",
                "A big win is worth just one game point.",
                "So you can have the most pips, and still lose!",
            ],
            after=["most-pips", "many-matches"],
        )
    },
    terms={
        "turn": "One player’s go with the dice.",
        "round": "One turn for each player.",
        "game point": "A star for the top score in a round. In a tie, each top score gets one.",
        "target": "How many game points you need to win the match.",
        "play-off": "One more round, just for the players who got to the target together.",
        "referee": "The one who says what the rules are when players do not agree.",
        "pips": "The dots on a die.",
    },
    mistakes=mistakes.LABELS,
    ticket_mistakes=mistakes.ON_THE_TICKET,
    coded_questions=5,
    rules_card="Going to Boston",
)
