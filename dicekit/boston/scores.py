"""The exact chances of a turn's score, from its start or from part of the way through."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from dicekit.boston.rules import Rules, checked_rules, faces_by_preference, score, with_die
from dicekit.chance import Die, Distribution

MOST_SCORES = 100_000
MOST_PAIRS = 3_000_000  # of a score so far and a kept face, in one turn
_TOO_MANY = "These dice make too many scores to count. Use fewer dice or faces, or simulate them."


class Turn(NamedTuple):
    """All that matters of a turn to its final score."""

    rules: Rules
    dice_left: int
    so_far: int | None


def turn_after(rules: Rules, kept: Sequence[int] = ()) -> Turn:
    return Turn(rules, rules.dice_count - len(kept), score(rules, kept) if kept else None)


def score_distribution(rules: Rules | None = None) -> Distribution:
    """The chance of each round score. Its `ways` count every way that all the dice can fall."""
    return final_scores(turn_after(checked_rules(rules)))


@lru_cache(maxsize=16)
def final_scores(turn: Turn) -> Distribution:
    rules, dice_left, so_far = turn
    faces = faces_by_preference(rules)
    if so_far is None:
        ways, dice_left = _kept_of(dice_left, faces), dice_left - 1
    else:
        ways = {so_far: 1}
    pairs = 0
    for dice in range(dice_left, 0, -1):
        kept = _kept_of(dice, faces)
        # Scores do not get fewer as the turn goes on, so this foresees the least work left.
        if pairs + dice * len(ways) * len(kept) > MOST_PAIRS:
            raise ValueError(_TOO_MANY)
        pairs += len(ways) * len(kept)
        ways = _with_kept(rules, ways, kept, last=dice == 1)
    return Distribution(ways)


def _kept_of(dice: int, preferred_last: list[int]) -> dict[int, int]:
    """The ways to keep each face from a roll of so many dice."""
    kept: dict[int, int] = defaultdict(int)
    for place, ways in Die(len(preferred_last)).highest(dice).ways.items():
        kept[preferred_last[place - 1]] += ways
    return kept


def _with_kept(
    rules: Rules, ways: Mapping[int, int], kept: Mapping[int, int], *, last: bool
) -> dict[int, int]:
    after: dict[int, int] = defaultdict(int)
    for face, rolls in kept.items():
        for so_far, count in ways.items():
            after[with_die(rules, so_far, face, last=last)] += count * rolls
        if len(after) > MOST_SCORES:
            raise ValueError(_TOO_MANY)
    return after
