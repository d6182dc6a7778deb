"""Lesson 5: the rules of Boats, one at a time, and why nearly home is not home."""

from dicekit.course.the_great_race import dash, mistakes, questions
from dicekit.curriculum import Plan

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
    mistakes=mistakes.LABELS,
    ticket_mistakes=mistakes.ON_THE_TICKET,
    coded_questions=6,
    rules_card="Boats",
)
