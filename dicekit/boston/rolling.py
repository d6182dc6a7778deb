"""Rolling the dice of very many turns at once. Nothing here knows any exact chance."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from dicekit.boston.rules import Rules, faces_by_preference, score
from dicekit.game.record import checked_seed

TURNS_AT_ONCE = 2**15  # few enough to stay in the processor's cache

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
        """Roll every die of so many turns, and return what is kept from each roll."""
        return [self._faces.take(rolls.max(axis=0)) for rolls in self._rolls(turns)]

    def scores(self, kept: list[Numbers]) -> Numbers:
        return score(self._rules, kept)

    def _rolls(self, turns: int) -> Iterator[NDArray[np.uint16]]:
        for dice_left in range(self._rules.dice_count, 0, -1):
            self.rolled += dice_left * turns
            yield self._dice.integers(len(self._faces), size=(dice_left, turns), dtype=np.uint16)


def rolled_scores(turns: int, rules: Rules, dice: np.random.Generator) -> Numbers:
    cup, scores = BatchDice(rules, dice), np.empty(turns, np.int64)
    for start in range(0, turns, TURNS_AT_ONCE):
        some = scores[start : start + TURNS_AT_ONCE]
        some[:] = cup.scores(cup.kept_dice(len(some)))
    return scores
