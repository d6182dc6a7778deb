"""A total kept in blocks. Ten ones are traded for a ten, and at last ten tens for a hundred."""

from dataclasses import dataclass
from functools import cache
from itertools import accumulate, product
from random import Random

from dicekit.boston.turns import SCORES
from dicekit.course.race_to_100.tens import TARGET, TEN, crosses_a_ten
from dicekit.course.race_to_100.turn_sets import TurnSet
from dicekit.course.shared.making import distinct
from dicekit.language import sentences, tr, trn
from dicekit.teaching import Mistake

TURNS = 3
FRAMES = 3  # ten-frames for the ones
# A child may take a whole score in ones, and there is room for a slip as well.
MOST_TENS, MOST_ONES = 2, 20


@cache
def _endings() -> list[tuple[int, ...]]:
    """The totals through the last turns of a race, of which only the middle one needs no trade."""
    teens = [score for score in SCORES if score > TEN]
    return [
        totals
        for start, first in product(range(TARGET - TURNS * max(SCORES), TARGET), teens)
        if crosses_a_ten(start, first)
        for second, last in product(teens, teens)
        if (totals := tuple(accumulate([start, first, second, last])))[2] < TARGET < totals[3]
        and totals[1] % TEN + second % TEN < TEN
        and crosses_a_ten(totals[2], last)
    ]


@dataclass
class Trading(TurnSet):
    """`job` is "take", "trade", "total" or "done"."""

    length = TURNS

    job: str = "take"
    tens_taken: int = 0
    ones_taken: int = 0
    trades: int = 0
    hundreds: int = 0

    @property
    def totals(self) -> tuple[int, ...]:
        return Random(f"{self.seed}:{self.turn // TURNS}").choice(_endings())

    @property
    def tens(self) -> int:
        return self.start // TEN + self.tens_taken + self.trades - TEN * self.hundreds

    @property
    def ones(self) -> int:
        return self.start % TEN + self.ones_taken - TEN * self.trades

    @property
    def frames(self) -> list[int]:
        """How many ones are in each ten-frame."""
        return [min(TEN, max(0, self.ones - TEN * frame)) for frame in range(FRAMES)]

    @property
    def is_finished(self) -> bool:
        return self.turn + (self.job == "done") >= TURNS

    def take(self, block: str) -> None:
        if self.job != "take":
            return
        if block == "ten" and self.tens_taken < MOST_TENS:
            self.tens_taken += 1
        elif block == "one" and self.ones_taken < MOST_ONES:
            self.ones_taken += 1
        else:
            self.correct(tr("That is more than {score} already. Tap Put back.", score=self.score))
            return
        self.say()

    def put_back(self) -> None:
        if self.job == "take":
            self.tens_taken = self.ones_taken = 0
            self.say()

    def check_taken(self) -> bool:
        if self.job != "take":
            return False
        taken = TEN * self.tens_taken + self.ones_taken
        if taken != self.score:
            mend = (
                tr("Take some more.") if taken < self.score else tr("Tap Put back, and try again.")
            )
            return self.correct(
                sentences(
                    tr("You took {taken}. The score is {score}.", taken=taken, score=self.score),
                    mend,
                )
            )
        self.job = "trade"
        return self.praise(tr("Yes, that is {score}.", score=self.score))

    def trade_ones(self, frame: str) -> bool:
        ones = {str(place): ones for place, ones in enumerate(self.frames)}.get(frame)
        if self.job != "trade" or ones is None:
            return False
        if ones < TEN:
            return self.correct(tr("That frame has {ones}. You need ten ones to trade.", ones=ones))
        self.trades += 1
        return self._traded(tr("Snap! Ten ones make one ten."))

    def trade_tens(self) -> bool:
        if self.job != "trade":
            return False
        if self.tens < TEN:
            return self.correct(
                trn(
                    "You have {n} ten. You need ten to trade.",
                    "You have {n} tens. You need ten to trade.",
                    self.tens,
                )
            )
        self.hundreds += 1
        return self._traded(tr("Snap! Ten tens make one hundred."))

    def no_trade(self) -> bool:
        if self.job != "trade":
            return False
        if self.ones >= TEN:
            return self.correct(tr("Look again. A frame is full. Tap it!"))
        if self.tens >= TEN:
            return self.correct(tr("Count your tens. You have enough for a hundred!"))
        return self._traded(tr("Right! There are not enough ones to trade."))

    def say_total(self, typed: str) -> bool:
        if self.job != "total":
            return False
        total = self.start + self.score
        hint = (
            tr("The big block is 100. Count on.") if self.hundreds else tr("Count the tens first.")
        )
        if not self.accepts(typed, total, hint, distinct(total, self._slips(total))):
            return False
        self.job = "done"
        return self.praise(
            tr("Yes! {start} + {score} = {total}.", start=self.start, score=self.score, total=total)
        )

    def next_turn(self) -> bool:
        if self.job != "done":
            return False
        self.turn, self.job = self.turn + 1, "take"
        self.tens_taken = self.ones_taken = self.trades = self.hundreds = 0
        self.say()
        return True

    def _traded(self, words: str) -> bool:
        if max(self.tens, self.ones) < TEN:
            self.job = "total"
        return self.praise(words)

    def _slips(self, total: int) -> list[Mistake]:
        blocks = self.hundreds + self.tens + self.ones
        slips = [
            Mistake("counted-each-block-as-one", blocks, tr("Some blocks are worth more than 1."))
        ]
        if self.tens:
            slips.append(
                Mistake("lost-a-ten", total - TEN, tr("One ten is missing. Count each rod."))
            )
        return slips
