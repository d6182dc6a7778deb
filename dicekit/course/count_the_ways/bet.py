"""Sam's claim, that three dice show a six half of the time, put to the test."""

from dataclasses import dataclass, field
from fractions import Fraction
from random import Random

from dicekit import plots
from dicekit.boston.turns import D6, DICE
from dicekit.language import tr
from dicekit.teaching.work import Work

SIX, NO_SIX = tr("At least one six"), tr("No six")
CLAIM = DICE * D6.distribution[6]
OWN_ROLLS = 20
BATCHES = (1, 5, 2_000)


def trial(luck: Random) -> str:
    return SIX if 6 in luck.choices(D6.faces, k=DICE) else NO_SIX


def band(rolls: int) -> tuple[int, int]:
    """How many of the rolls would ordinarily have a six, if Sam were right."""
    return plots.ordinary_variation({SIX: CLAIM, NO_SIX: 1 - CLAIM}, rolls)[SIX]


def ruling(hits: int, rolls: int) -> str:
    low, high = band(rolls)
    if hits == CLAIM * rolls:
        return tr("That fits Sam’s claim, but it does not prove it.")
    if low <= hits <= high:
        return tr("Sam could be right: luck could explain a gap like that.")
    if rolls <= OWN_ROLLS and hits < low:
        return tr("That is unusually low, but these are very few rolls.")
    if rolls <= OWN_ROLLS:
        return tr("That is unusually high, but these are very few rolls.")
    if hits > high:  # The true chance is below Sam's, so this is always luck.
        return tr("That is unusually high. See whether it lasts with more rolls.")
    return tr("That is too low to put down to luck.")


@dataclass
class Bet(Work):
    """`own` has the learner's rolls. `robot` counts the robot's by how many sixes they had."""

    own: list[list[int]] = field(default_factory=list)
    robot: list[int] = field(default_factory=lambda: [0] * (DICE + 1))

    @property
    def results(self) -> list[str]:
        return [SIX if 6 in roll else NO_SIX for roll in self.own]

    @property
    def still_to_roll(self) -> int:
        return max(0, OWN_ROLLS - len(self.own))

    @property
    def by_sixes(self) -> list[int]:
        own = [roll.count(6) for roll in self.own]
        return [self.robot[sixes] + own.count(sixes) for sixes in range(DICE + 1)]

    @property
    def rolls(self) -> int:
        return sum(self.by_sixes)

    @property
    def hits(self) -> int:
        return sum(self.by_sixes[1:])

    @property
    def share(self) -> Fraction:
        return Fraction(self.hits, self.rolls or 1)

    def can_roll(self, times: int) -> bool:
        return times in BATCHES and (times < OWN_ROLLS) == bool(self.still_to_roll)

    def roll(self, times: int) -> None:
        if not self.can_roll(times):
            return
        luck = self.next_luck()
        rolls = [luck.choices(D6.faces, k=DICE) for _ in range(times)]
        if self.still_to_roll:
            self.own += rolls[: self.still_to_roll]
        else:
            for roll in rolls:
                self.robot[roll.count(6)] += 1
