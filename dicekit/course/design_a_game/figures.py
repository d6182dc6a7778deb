"""The exact figures of a design."""

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from dicekit import boats
from dicekit.course.design_a_game.draft import Draft
from dicekit.language import sentences, tr, trn

BELL = 15  # turns
LONGEST_MEAN = 100
USUAL_HORIZON = 30


@dataclass(frozen=True)
class Figures:
    board: boats.Board
    mean: float
    by_the_bell: float
    first_boat: float

    @property
    def horizon(self) -> int:
        """How many turns a chart shows. It changes seldom, so that charts can be compared."""
        return USUAL_HORIZON * math.ceil(2 * self.mean / USUAL_HORIZON)

    def home_on(self, turns: int) -> dict[int, float]:
        return dict(enumerate(boats.home_on_each_turn(turns, self.board)[1:], start=1))


@lru_cache(maxsize=16)
def figures_of(draft: Draft) -> Figures:
    """A design that cannot be played is refused, with the reason."""
    board = draft.board()
    boats.Race(["Red", "Blue"], board, seed=0)  # It refuses dice that could never end a duel.
    mean = boats.expected_turns(board)
    if mean > LONGEST_MEAN:
        raise ValueError(
            sentences(_too_long(mean), tr("Try fewer storms, or other Movement faces."))
        )
    return Figures(board, mean, boats.home_by(BELL, board), boats.race_chances([0, 0], board)[0])


def _too_long(turns: float) -> str:
    if round(turns) == LONGEST_MEAN:
        return trn(
            "A voyage would take just over {n} turn on average, and the limit is {n}.",
            "A voyage would take just over {n} turns on average, and the limit is {n}.",
            LONGEST_MEAN,
        )
    if turns < 10**6:
        return trn(
            "A voyage would take about {n} turn on average, and the limit is {limit}.",
            "A voyage would take about {n} turns on average, and the limit is {limit}.",
            round(turns),
            limit=LONGEST_MEAN,
        )
    return tr(
        "A voyage would take over a million turns on average, and the limit is {limit}.",
        limit=LONGEST_MEAN,
    )


def rounded(number: Fraction | float, places: int) -> Fraction:
    """A figure as it is shown, with halves rounded up, for sums that the learner can check."""
    return Fraction(math.floor(number * 10**places + Fraction(1, 2)), 10**places)


def flaw_in(draft: Draft) -> str:
    """Why a design cannot be played, or nothing if it can."""
    try:
        figures_of(draft)
    except ValueError as refusal:
        return str(refusal)
    return ""
