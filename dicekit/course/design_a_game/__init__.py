"""Design a game: change a board and its dice, and judge the result by its exact figures."""

from dataclasses import replace

from dicekit import Die, boats
from dicekit.chance.spelling import decimal_text, percent_text
from dicekit.course.design_a_game import dice_questions, mistakes, prize_questions, sea_trial
from dicekit.course.design_a_game.draft import START, TURBO
from dicekit.curriculum import Finding, Plan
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
    return (
        f"More than twice as long: a mean of {_turns(TURBO.board())} turns, against "
        f"{_turns(START.board())}. The usual die is home first in {usual_wins} of races. "
        "Turbo crosses the sea fast, but in the fjord only its 1 is small enough to use."
    )


def _what_islands_do() -> str:
    return (
        f"Shorter: the mean falls from {_turns(_OPEN_SEA)} turns to {_turns(_LOW_ISLANDS)}. "
        "An island gives a free gust of wind. On the bottom row a storm can take little away, "
        "and ideal weather gives a lot. On the top row it is the other way round."
    )


PLAN = Plan(
    "Design a game",
    ages=(12, 18),
    blurb="Build a board to meet a brief.",
    strand="Probability",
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
        "Two boards have the same mean number of turns. Explain why one could still be a much "
        "better game for a short break. What else would you check?",
        model="The mean hides the spread. On one board nearly every voyage may be close to the "
        "mean. On the other, many may be very quick and some very long. I would check the chance "
        "of getting home before the break ends, and look at the tail of the chart.",
    ),
    predictions={
        "turbo": Prediction(
            f"A usual die rolls {_mean_roll(START.movement)} on average. This Turbo die rolls "
            f"{_mean_roll(TURBO.movement)}. With Turbo, how long will a voyage on the small board "
            "take, on average?",
            {
                "about-half-as-long": "About half as long",
                "a-little-shorter": "A little shorter",
                "a-little-longer": "A little longer",
                "over-twice-as-long": "Over twice as long",
            },
            _what_turbo_does,
            pictures=[DiceRow(TURBO.movement, "Turbo"), Sea(boats.SMALL, {"Red": 0})],
        ),
        "islands": Prediction(
            "Start with a small board that has no islands. Now fill its bottom row with them. "
            "What happens to the mean length of a voyage?",
            {
                "it-gets-longer": "It gets longer",
                "it-stays-the-same": "It stays the same",
                "it-gets-shorter": "It gets shorter",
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
                "Wild is slower than Usual on average, yet it wins gold more often.",
                "Its voyages tend to be very quick or very long.",
                "The mean hides that spread.",
            ],
            after=["stall"],
        ),
        "summary": Finding(
            [
                "Bigger rolls can make a slower game.",
                "The mean hides the spread, so check the chance of finishing in time.",
                "To compare offers, weigh each prize by its chance.",
            ],
            after=["home-first", "designer", "stall"],
        ),
        "big-tests": Finding(
            "Big play-tests land close to the exact figure. A small one can be far out.",
            after=["fleets"],
        ),
    },
    terms={
        "fjord": "The narrow water at the end of the board. Its squares are yellow.",
        "voyage": "All the turns that one boat takes to get from the start to home.",
        "mean": "The average over very many tries: add them all up, and divide by how many.",
        "brief": "A list of the goals that your design must meet.",
        "spread": "How far apart the results are. A wide, low chart has a large spread.",
        "expected prize": "What one go wins, on average.",
        "expected gain": "What one go wins on average, less what it costs. A loss is negative.",
        "fair": "Neither side comes out ahead in the long run. This is not the fair weather face.",
    },
    mistakes=mistakes.LABELS,
    ticket_mistakes=mistakes.ON_THE_TICKET,
    coded_questions=7,
    rules_card="Boats",
    packages=["numpy", "matplotlib"],
)
