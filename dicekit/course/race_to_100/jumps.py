"""Turns on the number line. The first ones are coached, jump by jump, and the last is not."""

from dataclasses import dataclass
from functools import lru_cache
from random import Random

from dicekit.boston.turns import SCORES
from dicekit.course.race_to_100.hopping import Hopping, pad_tapped
from dicekit.course.race_to_100.tens import TEN, crosses_a_ten, landings, next_ten
from dicekit.course.race_to_100.turn_sets import TurnSet
from dicekit.language import tr

TURNS = 4


@lru_cache(maxsize=8)
def _totals(seed: str) -> tuple[int, ...]:
    """The total before each turn, and after the last.

    The first turn passes a ten, the second starts with a jump of ten, and the others do both.
    """
    luck, teens = Random(seed), [score for score in SCORES if score > TEN]
    totals = [luck.randint(1, 2) * TEN + luck.randint(6, 8)]
    totals.append(next_ten(totals[0]) + luck.randint(1, totals[0] % TEN - 3))
    totals.append(totals[1] - totals[1] % TEN + TEN + luck.randint(7, 9))
    for _ in range(2):
        # A total that ends in 3 or more can always pass another ten.
        ends = [totals[-1] + score for score in teens if crosses_a_ten(totals[-1], score)]
        totals.append(luck.choice([end for end in ends if end % TEN > 2] or ends))
    return tuple(totals)


@dataclass
class Jumps(Hopping, TurnSet):
    length = TURNS

    has_landed: bool = False

    @property
    def totals(self) -> tuple[int, ...]:
        return _totals(f"{self.seed}:{self.turn // TURNS}")

    @property
    def at(self) -> int:
        return max([self.start, *self.stops])

    @property
    def job(self) -> str:
        if self.has_landed:
            return "over" if self.place == TURNS - 1 else "next"
        if self.place == TURNS - 1:
            return "own way"
        if self._due == self.start + self.score:
            return "rest"
        return "ten" if self._due - self.at == TEN else "next ten"

    @property
    def is_finished(self) -> bool:
        return self.turn >= TURNS or self.job == "over"

    @property
    def _due(self) -> int:
        return landings(self.start, self.start + self.score)[len(self.stops)]

    def hop(self, tapped: str) -> bool:
        if self.has_landed or (pad := pad_tapped(self.start, tapped)) is None:
            return False
        if self.job == "own way":
            self._hop(self.start, pad)
            return False
        if pad != self._due:
            return self.correct(self._objection(pad))
        job, size = self.job, pad - self.at
        self.stops.append(pad)
        if job == "rest":
            return self._land()
        same_ones = tr("Ten more! The ones stay the same.")
        return self.praise(
            same_ones
            if job == "ten"
            else tr("A jump of {size} gets you to {pad}.", size=size, pad=pad)
        )

    def stop(self) -> bool:
        return self.job == "own way" and self._land()

    def next_turn(self) -> bool:
        if not self.has_landed:
            return False
        self.turn, self.stops, self.has_landed = self.turn + 1, [], False
        self.say()
        return True

    def _land(self) -> bool:
        self.has_landed = self._has_jumped(self.start, self.score)
        return self.has_landed

    def _objection(self, pad: int) -> str:
        if pad <= self.at:
            return tr("You are on {at}. Tap a bigger number.", at=self.at)
        if self.job == "ten":
            return tr(
                "That is a jump of {size}. Ten more will end in {digit} too.",
                size=pad - self.at,
                digit=self.at % TEN,
            )
        if self.job == "next ten":
            return tr("Find the first number after {at} that ends in 0.", at=self.at)
        so_far = self.at - self.start
        if pad - self.at == self.score:
            return tr(
                "That is all {score} again. You have jumped {so_far} of it.",
                score=self.score,
                so_far=so_far,
            )
        return tr(
            "That would be {total} in all. {so_far} and what make {score}?",
            total=pad - self.start,
            so_far=so_far,
            score=self.score,
        )
