"""Playing very many matches at once. The roll for the start decides nothing, and is left out."""

from collections.abc import Sequence
from math import ceil, inf

import numpy as np
from numpy.typing import NDArray

from dicekit.boston.rolling import TURNS_AT_ONCE, BatchDice, Numbers, check_totals
from dicekit.boston.rules import Rules
from dicekit.boston.standing import seats_of
from dicekit.boston.totals import is_last_round

MOST_DICE_ROLLED = 2_000_000_000
LONGEST_PLAY_OFF = 5_000  # rounds
LONGEST_MATCH = 50_000  # rounds
_TRIAL_SHARE = 0.01
_LOWEST = np.iinfo(np.int64).min


class Matches:
    """Matches side by side. `pips` has a row for each seat, and a column for each match."""

    def __init__(
        self,
        count: int,
        rules: Sequence[Rules],
        win_by: str,
        target: int,
        dice: np.random.Generator,
    ) -> None:
        self._cups = [(BatchDice(kind, dice), seats) for kind, seats in seats_of(rules).items()]
        self._win_by, self._target = win_by, target
        self._allowance = inf
        self.winner, self.rounds, self.play_off_rounds = np.zeros((3, count), np.int64)
        self.pips = np.zeros((len(rules), count), np.int64)

    def play(self) -> None:
        """A few go first, on their share of the limit, so that too long a job is refused soon."""
        players, count = self.pips.shape
        trial = ceil(count * _TRIAL_SHARE)
        at_once = 4 * TURNS_AT_ONCE // players
        trial = min(trial, at_once)
        self._allowance = MOST_DICE_ROLLED * trial / count
        self._play(np.arange(trial))
        self._allowance = inf
        for start in range(trial, count, at_once):
            self._play(np.arange(start, min(start + at_once, count)))

    def _play(self, matches: Numbers) -> None:
        self._play_off(matches, self._play_to_target(matches))

    def _play_to_target(self, matches: Numbers) -> NDArray[np.bool_]:
        """Returns who is ahead at the end, by seat and match. `points` may be running totals."""
        at_target = np.zeros((len(self.pips), len(matches)), bool)
        points, pips = np.zeros((2, *at_target.shape), np.int64)
        live, number = np.arange(len(matches)), 0
        while len(live):
            if (number := number + 1) > LONGEST_MATCH:
                raise ValueError(
                    f"These dice score so little that a match was not over in {LONGEST_MATCH:,} "
                    "rounds. Change the dice, or use a lower target."
                )
            scores, new_pips = self._round(len(live))
            if self._win_by == "points":
                points += scores == scores.max(axis=0)
            else:
                points += scores
                check_totals(np.abs(points).max())
            pips += new_pips
            best = points.max(axis=0)
            over = np.full(len(live), is_last_round(self._win_by, self._target, number, best))
            if over.any():
                at_target[:, live[over]] = points[:, over] == best[over]
                self.pips[:, matches[live[over]]] = pips[:, over]
                self.rounds[matches[live[over]]] = number
                live, points, pips = (some.compress(~over, -1) for some in (live, points, pips))
        return at_target

    def _play_off(self, matches: Numbers, tied: NDArray[np.bool_]) -> None:
        for _ in range(LONGEST_PLAY_OFF + 1):
            over = tied.sum(axis=0) == 1
            self.winner[matches[over]] = tied[:, over].argmax(axis=0)
            matches, tied = matches[~over], tied.compress(~over, -1)
            if not len(matches):
                return
            scores, pips = self._round(len(matches))
            self.pips[:, matches] += pips * tied
            self.play_off_rounds[matches] += 1
            scores[~tied] = _LOWEST
            tied = scores == scores.max(axis=0)
        raise ValueError(
            f"These dice tie so often that a play-off was not over in {LONGEST_PLAY_OFF:,} rounds. "
            "Change the dice or the scoring."
        )

    def _round(self, matches: int) -> tuple[Numbers, Numbers]:
        """The scores and the pips kept, by seat and match."""
        scores, pips = np.empty((2, len(self.pips), matches), np.int64)
        for cup, seats in self._cups:
            kept = cup.kept_dice(len(seats) * matches)
            scores[seats] = cup.scores(kept).reshape(-1, matches)
            pips[seats] = sum(kept[1:], kept[0]).reshape(-1, matches)
        if sum(cup.rolled for cup, _ in self._cups) > self._allowance:
            raise ValueError(
                f"These matches would take over {MOST_DICE_ROLLED:,} dice. Simulate fewer, "
                "or use fewer players, a lower target, or dice that tie less often."
            )
        return scores, pips
