"""The last turn of a round, when the only thing that counts is to beat Pat's score."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from itertools import product

from dicekit import boston
from dicekit.boston.turns import DICE, FACES, SCORES
from dicekit.chance import Distribution
from dicekit.course.is_there_a_strategy.prices import (
    KEEP_ANY,
    Decision,
    Dice,
    highest_first,
    sensible_keeps,
)
from dicekit.teaching.work import Work

# A roll and Pat's score. In each, the keep with the best price is not the one to make.
CASES = (((6, 5, 5), 16), ((6, 4, 3), 12), ((6, 6, 4), 16))
BEATABLE = SCORES[:-1]


@cache
def _rest(dice: int, need: int) -> Distribution:
    """What so many dice add up to, when they are played to make `need` or more."""
    if not dice:
        return Distribution([0])
    rolls = product(FACES, repeat=dice)
    keeps = Distribution([boston.best_keep(roll, KEEP_ANY, need=need) for roll in rolls])
    return keeps.then(lambda kept: _rest(dice - len(kept), need - sum(kept)) + sum(kept))


@dataclass(frozen=True)
class Option:
    """One keep, with the scores that it leads to if the turn is played on to beat `pat`."""

    decision: Decision
    pat: int

    @property
    def scores(self) -> Distribution:
        so_far = sum(self.decision.kept)
        return _rest(self.decision.left, self.pat + 1 - so_far) + so_far

    @property
    def chance(self) -> Fraction:
        return self.scores.chance(lambda score: score > self.pat)


def options_for(roll: Sequence[int], pat: int) -> list[Option]:
    return [Option(Decision(highest_first(roll), kept), pat) for kept in sensible_keeps(roll)]


@dataclass
class Chase(Work):
    """The cases come first. After them the learner sets Pat's score, and rolls.

    `tried` has how many dice were kept in each try at this case.
    """

    case: int = 0
    tried: list[int] = field(default_factory=list)
    own_roll: list[int] = field(default_factory=lambda: [*CASES[-1][0]])
    own_score: int = CASES[-1][1]

    @property
    def is_exploring(self) -> bool:
        return self.case >= len(CASES)

    @property
    def roll(self) -> Dice:
        return tuple(self.own_roll) if self.is_exploring else CASES[self.case][0]

    @property
    def pat(self) -> int:
        return self.own_score if self.is_exploring else CASES[self.case][1]

    @property
    def options(self) -> list[Option]:
        return options_for(self.roll, self.pat)

    @property
    def best_chance(self) -> Fraction:
        return max(one.chance for one in self.options)

    @property
    def last_try(self) -> Option | None:
        return self.options[self.tried[-1] - 1] if self.tried else None

    @property
    def is_open(self) -> bool:
        """Whether every keep's chance is on show."""
        last = self.last_try
        return self.is_exploring or (last is not None and last.chance == self.best_chance)

    @property
    def is_solved(self) -> bool:
        return self.is_open and self.case >= len(CASES) - 1

    def choose(self, count: int) -> None:
        if not self.is_open:
            self.tried = [*(one for one in self.tried if one != count), count]

    def next_case(self) -> None:
        if self.is_open and not self.is_exploring:
            self.case, self.tried = self.case + 1, []

    def move_pat(self, by: int) -> None:
        if self.is_exploring and self.own_score + by in BEATABLE:
            self.own_score += by

    def roll_again(self) -> None:
        if self.is_exploring:
            self.own_roll = [*highest_first(self.next_luck().choices(FACES, k=DICE))]
