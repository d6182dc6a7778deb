"""Lesson 5: the rules of Boats, one at a time, and why nearly home is not home."""

from dicekit.course.the_great_race import dash, mistakes, questions
from dicekit.curriculum import Finding, Plan

PLAN = Plan(
    "The great race",
    ages=(7, 10),
    blurb="Storms, islands and duels.",
    strand="Matchplay",
    questions={
        "whole-turn": questions.whole_turn,
        "edge": questions.edge,
        "island": questions.island,
        "duel": questions.duel,
        "fjord-rolls": questions.fjord_rolls,
        "best-place": questions.best_place,
    },
    ticket=[questions.any_turn, questions.duel, questions.best_place],
    predictions={"near-or-far": dash.PREDICTION},
    experiments={"dashes": dash.EXPERIMENT},
    findings={
        "sea-rules": Finding(
            [
                "Sail first. Then do the weather.",
                "Leave an island. Share a square, or duel for it.",
                "In the fjord, just one roll gets you home, however near you are.",
                "Nearly home is not home!",
            ],
            after=["near-or-far", "dash"],
        )
    },
    terms={
        "move die": "The white die with pips. It says how many squares to sail.",
        "weather": "A die that shows fair, ideal or stormy. Ideal blows up. Stormy blows down.",
        "fjord": "Say “fee-ord”. A thin strip of calm sea that leads home.",
        "island": "Land with sea all round it. Here it is a green square with a tree.",
        "duel": "A dice fight. The boat that was there first calls “high wins” or “low wins”.",
        "exact roll": "The roll that lands you right on Home, with no pips left over.",
        "gloat": "To show off. You may gloat if you win a duel, or are blown into the fjord.",
    },
    mistakes=mistakes.LABELS,
    ticket_mistakes=mistakes.ON_THE_TICKET,
    coded_questions=6,
    rules_card="Boats",
)
