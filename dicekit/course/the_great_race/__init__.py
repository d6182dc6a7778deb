"""Lesson 5: the rules of Boats, one at a time, and why nearly home is not home."""

from dicekit.course.the_great_race import dash, mistakes, questions
from dicekit.curriculum import Finding, Plan
from dicekit.language import tr

PLAN = Plan(
    tr("The great race"),
    ages=(7, 10),
    blurb=tr("Storms, islands and duels."),
    strand=tr("Matchplay"),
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
                tr("Sail first. Then do the weather."),
                tr("Leave an island. Share a square, or duel for it."),
                tr("In the fjord, just one roll gets you home, however near you are."),
                tr("Nearly home is not home!"),
            ],
            after=["near-or-far", "dash"],
        )
    },
    terms={
        tr("move die"): tr("The white die with pips. It says how many squares to sail."),
        tr("weather"): tr(
            "A die that shows fair, ideal or stormy. Ideal blows up. Stormy blows down."
        ),
        tr("fjord"): tr("Say “fee-ord”. A thin strip of calm sea that leads home."),
        tr("island"): tr("Land with sea all round it. Here it is a green square with a tree."),
        tr("duel"): tr(
            "A dice fight. The boat that was there first calls “high wins” or “low wins”."
        ),
        tr("exact roll"): tr("The roll that lands you right on Home, with no pips left over."),
        tr("gloat"): tr(
            "To show off. You may gloat if you win a duel, or are blown into the fjord."
        ),
    },
    mistakes=mistakes.LABELS,
    ticket_mistakes=mistakes.ON_THE_TICKET,
    coded_questions=6,
    rules_card="Boats",
)
