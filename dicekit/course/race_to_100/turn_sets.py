"""Practice that goes through a set of turns, each adding its score to the total before it."""

from dataclasses import dataclass
from random import Random
from typing import ClassVar

from dicekit.course.race_to_100.tens import dice_for
from dicekit.course.shared.talking import Coached


@dataclass
class TurnSet(Coached):
    """`turn` goes on counting through each new set of `length` turns."""

    length: ClassVar[int]

    turn: int = 0

    @property
    def totals(self) -> tuple[int, ...]:
        """The total before each turn of this set, and after the last."""
        raise NotImplementedError

    @property
    def place(self) -> int:
        """Which turn of its set this is, from 0."""
        return self.turn % self.length

    @property
    def start(self) -> int:
        return self.totals[self.place]

    @property
    def score(self) -> int:
        return self.totals[self.place + 1] - self.start

    @property
    def dice(self) -> tuple[int, ...]:
        return dice_for(Random(f"{self.seed}:{self.turn}"), self.score)
