"""Rolling the dice of very many turns at once. Only Keep any's choices use an exact answer."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from dicekit.boston.best_mean import best_mean
from dicekit.boston.rules import KEEP_ANY, Rules, faces_by_preference, score
from dicekit.game.record import checked_seed

TURNS_AT_ONCE = 2**15  # few enough to stay in the processor's cache
_SORTING = 8  # A die in Keep any takes as long as this many others.

Numbers = NDArray[np.int64]


def seeded_dice(seed: int | None) -> np.random.Generator:
    seed = checked_seed(seed)
    return np.random.default_rng([abs(seed), seed < 0])  # numpy takes no negative seed


class BatchDice:
    """The dice of one set of rules."""

    def __init__(self, rules: Rules, dice: np.random.Generator) -> None:
        self._rules, self._dice = rules, dice
        self._faces = np.array(faces_by_preference(rules), np.int64)
        self.rolled = 0

    def kept_dice(self, turns: int) -> list[Numbers]:
        """Roll every die of so many turns, and return what is kept from each roll.

        In Keep any, turns differ in their rolls, so all that a turn keeps is returned as one sum.
        """
        if self._rules.keep == KEEP_ANY:
            return [self._kept_for_mean(turns)]
        return [self._faces.take(rolls.max(axis=0)) for rolls in self._rolls(turns)]

    def scores(self, kept: list[Numbers]) -> Numbers:
        return score(self._rules, kept)

    def _kept_for_mean(self, turns: int) -> Numbers:
        kept, left = np.zeros(turns, np.int64), np.full(turns, self._rules.dice_count)
        for dice in range(self._rules.dice_count, 0, -1):
            rolling = np.flatnonzero(left == dice)
            self.rolled += _SORTING * dice * len(rolling)
            faces = self._faces.take(
                self._dice.integers(len(self._faces), size=(len(rolling), dice))
            )
            # Column n holds the sum of the dice that are kept if the lowest n are rolled again.
            sums = np.sort(faces)[:, ::-1].cumsum(axis=1)[:, ::-1]
            again = (sums * dice + _whole_means(self._rules, dice)).argmax(axis=1)
            kept[rolling] += sums[np.arange(len(rolling)), again]
            left[rolling] = again
        return kept

    def _rolls(self, turns: int) -> Iterator[NDArray[np.uint16]]:
        for dice_left in range(self._rules.dice_count, 0, -1):
            self.rolled += dice_left * turns
            yield self._dice.integers(len(self._faces), size=(dice_left, turns), dtype=np.uint16)


def _whole_means(rules: Rules, dice: int) -> list[int]:
    """Stand-ins for the means of fewer dice, in units of 1 / `dice`, that compare just as they do.

    Floats could break a tie the wrong way, so each fractional part is replaced by its rank.
    """
    means = [best_mean(rules.die, again) for again in range(dice)]
    parts = sorted(mean % 1 for mean in means)
    return [mean // 1 * dice + parts.index(mean % 1) for mean in means]


def rolled_scores(turns: int, rules: Rules, dice: np.random.Generator) -> Numbers:
    cup, scores = BatchDice(rules, dice), np.empty(turns, np.int64)
    for start in range(0, turns, TURNS_AT_ONCE):
        some = scores[start : start + TURNS_AT_ONCE]
        some[:] = cup.scores(cup.kept_dice(len(some)))
    return scores
