"""The exact chances of a turn's score, from its start or from part of the way through."""

import operator
from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from dicekit.boston.best_mean import best_mean, best_scores
from dicekit.boston.rules import KEEP_ANY, Rules, checked_rules, kept_face, operation, score
from dicekit.chance import Distribution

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
    """Return the exact chance of each score of one turn, as a `Distribution`.

    Its `ways` count every way that all the dice can fall. In Keep any, the turn is played for the
    best mean, and the ways include those of any rolls that were not needed.

    Args:
        rules: The house rules, as a `Rules`. Without them, the game is the traditional one.
    """
    return final_scores(turn_after(checked_rules(rules)))


def mean_score(rules: Rules) -> Fraction:
    """Without a choice the kept dice are independent, so their means can be scored like dice."""
    if rules.keep == KEEP_ANY:
        return best_mean(rules.die, rules.dice_count)
    return score(rules, [kept_face(rules, dice).mean for dice in range(rules.dice_count, 0, -1)])


def final_scores(turn: Turn) -> Distribution:
    return scores_and_pairs(turn)[0]


@lru_cache(maxsize=16)
def scores_and_pairs(turn: Turn) -> tuple[Distribution, int]:
    """The final scores, and the work that it took to count them."""
    rules, dice_left, so_far = turn
    if rules.keep == KEEP_ANY:
        rest = best_scores(rules.die, dice_left)
        return rest + (so_far or 0), len(rest)
    if so_far is None:
        ways, dice_left = kept_face(rules, dice_left).ways, dice_left - 1
    else:
        ways = {so_far: 1}
    pairs = 0
    for dice in range(dice_left, 0, -1):
        kept = kept_face(rules, dice).ways
        # Scores do not get fewer as the turn goes on, so this foresees the least work left.
        if pairs + dice * len(ways) * len(kept) > MOST_PAIRS:
            raise ValueError(_TOO_MANY)
        pairs += len(ways) * len(kept)
        ways = _with_kept(rules, ways, kept, last=dice == 1)
    return Distribution(ways), pairs


def _with_kept(
    rules: Rules, ways: Mapping[int, int], kept: Mapping[int, int], *, last: bool
) -> dict[int, int]:
    join = operation(rules, last=last)
    if join is operator.add and len(_span(ways)) + len(_span(kept)) < len(ways) * len(kept):
        return _added(ways, kept)
    after: dict[int, int] = defaultdict(int)
    for face, rolls in kept.items():
        for so_far, count in ways.items():
            after[join(so_far, face)] += count * rolls
        if len(after) > MOST_SCORES:
            raise ValueError(_TOO_MANY)
    return after


def _span(ways: Mapping[int, int]) -> range:
    return range(min(ways), max(ways) + 1)


def _added(first: Mapping[int, int], second: Mapping[int, int]) -> dict[int, int]:
    """Write each one's ways as the digits of a long number: one product then adds every pair."""
    width = (sum(first.values()) * sum(second.values())).bit_length() // 8 + 1  # so none carries
    product = 1
    for ways in (first, second):
        product *= int.from_bytes(b"".join([ways.get(n, 0).to_bytes(width) for n in _span(ways)]))
    totals = range(min(first) + min(second), max(first) + max(second) + 1)
    digits = product.to_bytes(width * len(totals))
    counts = [int.from_bytes(digits[at : at + width]) for at in range(0, len(digits), width)]
    return {total: count for total, count in zip(totals, counts, strict=True) if count}
