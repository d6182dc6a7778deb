"""Lesson 6: tallies, a bar chart, and a champion who has no skill at all."""

from dicekit.course.plan import Plan
from dicekit.course.tournament import questions
from dicekit.course.tournament.cup import champions_chance
from dicekit.course.tournament.rounds import EXPERIMENT, long_run
from dicekit.teaching import Prediction

PLAN = Plan(
    questions={
        "read-a-tally": questions.read_a_tally,
        "read-a-bar": questions.read_a_bar,
        "how-many-more": questions.how_many_more,
        "two-against-one": questions.two_against_one,
        "next-champion": questions.next_champion,
    },
    ticket=(questions.read_a_tally, questions.how_many_more, questions.next_champion),
    predictions={
        "class-rounds": Prediction(
            "A whole class plays lots of rounds against Robot. What will they see?",
            [
                "Far more wins than losses",
                "Far more losses than wins",
                "Wins and losses close, with few ties",
                "Wins, ties and losses all close",
            ],
            long_run,
        ),
        "champion-again": Prediction(
            "The same players play many more tournaments. "
            "How often will the first champion win the cup?",
            ["Nearly every time", "More than the others", "As often as the others", "Never again"],
            champions_chance,
        ),
    },
    experiments={"rounds": EXPERIMENT},
)
