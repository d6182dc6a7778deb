"""Running an estimate again and again, to see where it lands."""

from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from random import Random

from dicekit import boston
from dicekit.boston.turns import rolled_score
from dicekit.teaching.work import Work

TARGET = 15
SIZES = (10, 100, 1_000, 10_000)
CLOSE = Fraction(1, 100)
MOST_DOTS = 12


def exact_chance() -> Fraction:
    return boston.score_distribution().chance(lambda score: score >= TARGET)


def our_estimate(luck: Random, turns: int) -> float:
    return sum(rolled_score(luck) >= TARGET for _ in range(turns)) / turns


@dataclass
class Landings(Work):
    """The latest estimates at each size: from the learner's program, and from dicekit's."""

    own: dict[int, list[float]] = field(default_factory=dict)
    ours: dict[int, list[float]] = field(default_factory=dict)

    def run(self, turns: int, program: Callable[[int, int], float] | None) -> None:
        """With no `program` of the learner's, dicekit plays the turns."""
        luck, dots = self.next_luck(), self.own if program else self.ours
        share = program(TARGET, turns) if program else our_estimate(luck, turns)
        dots[turns] = [*dots.get(turns, []), share][-MOST_DOTS:]
