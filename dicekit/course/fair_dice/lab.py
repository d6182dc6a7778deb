"""The dice lab: a tally of the learner's own rolls, and batches from a robot."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any

from dicekit import Die
from dicekit.chance.checks import shown
from dicekit.course.fair_dice.weather import named
from dicekit.language import tr
from dicekit.teaching.work import Work

OWN_ROLLS = 30
HANDFUL = 10
BATCHES = (1, HANDFUL, 100, 10_000)
MOST_REAL = 200  # of one face


def counts_of(die: Die, rolls: Sequence[Any]) -> list[int]:
    return [rolls.count(face) for face in die.different_faces]


def added(first: Sequence[int], second: Sequence[int]) -> list[int]:
    return [a + b for a, b in zip_longest(first, second, fillvalue=0)]


@dataclass
class Lab(Work):
    """Counts are in the order of the die's different faces, and `tray` holds places in it.

    `log` has the latest batch of each size. `charted` is one of those sizes, or 0 for the tally.
    """

    by_hand: list[int] = field(default_factory=list)
    real: list[int] = field(default_factory=list)
    tray: list[int] = field(default_factory=list)
    log: dict[int, list[int]] = field(default_factory=dict)
    latest: int = 0
    charted: int = 0
    is_unfolded: bool = False

    @property
    def own(self) -> list[int]:
        return added(self.by_hand, self.real)

    @property
    def still_to_roll(self) -> int:
        return max(0, OWN_ROLLS - sum(self.own))

    @property
    def can_unfold(self) -> bool:
        return BATCHES[-1] in self.log

    def can_roll(self, times: int) -> bool:
        return times in BATCHES and (times <= HANDFUL or not self.still_to_roll)

    def roll(self, die: Die, times: int) -> None:
        if not self.can_roll(times):
            return
        rolls = self.next_luck().choices(die.faces, k=times)
        self.tray = [die.different_faces.index(face) for face in rolls[:HANDFUL]]
        self.log[times] = counts_of(die, rolls)
        self.latest = self.charted = times
        if self.still_to_roll:
            self.by_hand, self.charted = added(self.by_hand, self.log[times]), 0

    def enter(self, die: Die, typed: Sequence[str]) -> None:
        """A real die's tally. It takes the place of the last one, so that a slip can be mended."""
        real = [_count(face, text) for face, text in zip(die.different_faces, typed, strict=True)]
        if not any(real) and not any(self.real):
            raise ValueError(tr("Type how many times each face came up first."))
        self.real, self.tray, self.latest, self.charted = real, [], 0, 0


def _count(face: int | str, text: str) -> int:
    digits = text.strip() or "0"
    if not digits.isdecimal() or len(digits) > 9 or int(digits) > MOST_REAL:
        raise ValueError(
            tr(
                "The box for {face} needs a whole number from 0 to {most}, not {typed}. "
                "Your results have not changed.",
                face=named(face),
                most=MOST_REAL,
                typed=shown(text),
            )
        )
    return int(digits)
