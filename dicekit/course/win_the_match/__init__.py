"""Lesson 4: a whole match, its tricky cases, and whether the most pips win."""

from dicekit.course.win_the_match import mistakes, questions
from dicekit.course.win_the_match.many import how_often
from dicekit.curriculum import Finding, Plan
from dicekit.language import tr
from dicekit.teaching import Prediction

PLAN = Plan(
    tr("Win the match"),
    ages=(7, 10),
    blurb=tr("Play a match, then be the referee."),
    strand=tr("Matchplay"),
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
            tr(
                "Two players finish a match. Each adds up all the pips they kept. "
                "How often does the winner have more pips?"
            ),
            {
                "every-time": tr("Every time"),
                "most-times": tr("Most times"),
                "about-half-the-time": tr("About half the time"),
                "hardly-ever": tr("Hardly ever"),
            },
            how_often,
            after=["many-matches"],
        )
    },
    findings={
        "points-win": Finding(
            [
                tr("Pips win a round. Game points win the match."),
                tr("A big win is worth just one game point."),
                tr("So you can have the most pips, and still lose!"),
            ],
            after=["most-pips", "many-matches"],
        )
    },
    terms={
        tr("turn"): tr("One player’s go with the dice."),
        tr("round"): tr("One turn for each player."),
        tr("game point"): tr(
            "A star for the top score in a round. In a tie, each top score gets one."
        ),
        tr("target"): tr("How many game points you need to win the match."),
        tr("play-off"): tr("One more round, just for the players who got to the target together."),
        tr("referee"): tr("The one who says what the rules are when players do not agree."),
        tr("pips"): tr("The dots on a die."),
    },
    mistakes=mistakes.LABELS,
    ticket_mistakes=mistakes.ON_THE_TICKET,
    coded_questions=5,
    rules_card="Going to Boston",
)
