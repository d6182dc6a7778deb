"""Design a game: change a board and its dice, and judge the result by its exact figures."""

from dataclasses import replace

from dicekit import Die, boats
from dicekit.chance.spelling import decimal_text, percent_text
from dicekit.course.design_a_game import dice_questions, mistakes, prize_questions, sea_trial
from dicekit.course.design_a_game.draft import START, TURBO
from dicekit.curriculum import Finding, Plan
from dicekit.language import tr
from dicekit.teaching import Explain, Prediction
from dicekit.teaching.pictures import DiceRow, Sea

_OPEN_SEA = replace(boats.SMALL, islands=())
_LOW_ISLANDS = replace(boats.SMALL, islands=tuple(range(1, boats.SMALL.columns + 1)))


def _turns(board: boats.Board) -> str:
    return decimal_text(boats.expected_turns(board), 1)


def _mean_roll(faces: tuple[int, ...]) -> str:
    return decimal_text(Die(faces).distribution.mean, 1)


def _what_turbo_does() -> str:
    usual_wins = percent_text(sea_trial.exact_chances()[sea_trial.USUAL])
    return tr(
        "More than twice as long: a mean of {turbo} turns, against {usual}. The usual die is home "
        "first in {share} of races. Turbo crosses the sea fast, but in the fjord only its 1 is "
        "small enough to use.",
        turbo=_turns(TURBO.board()),
        usual=_turns(START.board()),
        share=usual_wins,
    )


def _what_islands_do() -> str:
    return tr(
        "Shorter: the mean falls from {before} turns to {after}. An island gives a free gust of "
        "wind. On the bottom row a storm can take little away, and ideal weather gives a lot. On "
        "the top row it is the other way round.",
        before=_turns(_OPEN_SEA),
        after=_turns(_LOW_ISLANDS),
    )


PLAN = Plan(
    tr("Design a game"),
    ages=(12, 18),
    blurb=tr("Build a board to meet a brief."),
    strand=tr("Probability"),
    questions={
        "last-square": dice_questions.last_square,
        "broken-die": dice_questions.broken_die,
        "first-boat": dice_questions.first_boat,
        "who-starts": dice_questions.who_starts,
        "expected-prize": prize_questions.expected_prize,
        "best-offer": prize_questions.best_offer,
        "fair-prize": prize_questions.fair_prize,
    },
    ticket=[dice_questions.last_square, prize_questions.best_offer, prize_questions.fair_prize],
    why=Explain(
        tr(
            "Two boards have the same mean number of turns. Explain why one could still be a much "
            "better game for a short break. What else would you check?"
        ),
        model=tr(
            "The mean hides the spread. On one board nearly every voyage may be close to the "
            "mean. On the other, many may be very quick and some very long. I would check the "
            "chance of getting home before the break ends, and look at the tail of the chart."
        ),
    ),
    predictions={
        "turbo": Prediction(
            tr(
                "A usual die rolls {usual} on average. This Turbo die rolls {turbo}. With Turbo, "
                "how long will a voyage on the small board take, on average?",
                usual=_mean_roll(START.movement),
                turbo=_mean_roll(TURBO.movement),
            ),
            {
                "about-half-as-long": tr("About half as long"),
                "a-little-shorter": tr("A little shorter"),
                "a-little-longer": tr("A little longer"),
                "over-twice-as-long": tr("Over twice as long"),
            },
            _what_turbo_does,
            pictures=[DiceRow(TURBO.movement, tr("Turbo")), Sea(boats.SMALL, {"Red": 0})],
        ),
        "islands": Prediction(
            tr(
                "Start with a small board that has no islands. Now fill its bottom row with them. "
                "What happens to the mean length of a voyage?"
            ),
            {
                "it-gets-longer": tr("It gets longer"),
                "it-stays-the-same": tr("It stays the same"),
                "it-gets-shorter": tr("It gets shorter"),
            },
            _what_islands_do,
            pictures=[Sea(_LOW_ISLANDS)],
            after=["designer"],
        ),
    },
    experiments={"home-first": sea_trial.EXPERIMENT},
    findings={
        "wild-die": Finding(
            [
                tr("Wild is slower than Usual on average, yet it wins gold more often."),
                tr("Its voyages tend to be very quick or very long."),
                tr("The mean hides that spread."),
            ],
            after=["stall"],
        ),
        "summary": Finding(
            [
                tr("Bigger rolls can make a slower game."),
                tr("The mean hides the spread, so check the chance of finishing in time."),
                tr("To compare offers, weigh each prize by its chance."),
            ],
            after=["home-first", "designer", "stall"],
        ),
        "big-tests": Finding(
            tr("Big play-tests land close to the exact figure. A small one can be far out."),
            after=["fleets"],
        ),
    },
    terms={
        tr("fjord"): tr("The narrow water at the end of the board. Its squares are yellow."),
        tr("voyage"): tr("All the turns that one boat takes to get from the start to home."),
        tr("mean"): tr(
            "The average over very many tries: add them all up, and divide by how many."
        ),
        tr("brief"): tr("A list of the goals that your design must meet."),
        tr("spread"): tr("How far apart the results are. A wide, low chart has a large spread."),
        tr("expected prize"): tr("What one go wins, on average."),
        tr("expected gain"): tr(
            "What one go wins on average, less what it costs. A loss is negative."
        ),
        tr("fair"): tr(
            "Neither side comes out ahead in the long run. This is not the fair weather face."
        ),
    },
    mistakes=mistakes.LABELS,
    ticket_mistakes=mistakes.ON_THE_TICKET,
    coded_questions=7,
    rules_card="Boats",
    packages=["numpy", "matplotlib"],
)
