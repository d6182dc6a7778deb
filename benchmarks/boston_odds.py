"""Boston: exact scores against icepool, simulated turns against a loop, and the limits."""

import random
import sys
from functools import partial
from statistics import fmean

import icepool

from benchmarks.limits import at_scale, refusals
from benchmarks.report import Report
from benchmarks.timing import side_by_side_times
from dicekit import Die, boston
from dicekit.boston.scores import scores_and_pairs

DICE = 6
TURNS = 1_000_000
MOST_SECONDS_TO_REFUSE = 3
SETUP = """
import numpy.random
from dicekit import Die
from dicekit.boston import *

def multiplied(sides):
    return Rules(6, Die(sides), scoring="multiply")

unlike = [Rules(die=Die(sides)) for sides in range(4, 34)]
"""
AT_SCALE = {
    "10,000,000 turns": "simulate_scores(10_000_000, seed=1)",
    "1,000,000 matches of 4": "simulate_matches(1_000_000, 4, seed=1)",
    "chances of 5 players, to 20": "match_chances([1, 0, 0, 0, 0], target=20)",
    "estimate for 30 players, to 5": "match_chances([1] + [0] * 29)",
    "estimate for 200 players, to 100": "match_chances([1] + [0] * 199, target=100)",
}
TOO_MUCH = {
    "scores of 6 dice of 1,000 sides": "score_distribution(Rules(6, Die(1000)))",
    "products of 6 dice of 100 sides": "score_distribution(multiplied(100))",
    "a round of 200 huge dice": (
        "round_chances(200, [Rules(2, Die(sides)) for sides in range(801, 1001)])"
    ),
    "fractions for 5 players, to 100": "match_chances([0] * 5, target=100, exact=True)",
    "fractions for 5 unlike products": (
        "match_chances([0] * 5, [*map(multiplied, range(26, 31))], target=1, exact=True)"
    ),
    "30 unlike dice, to 100": "match_chances([0] * 30, unlike, target=100)",
    "5,000,000 matches to 100": "simulate_matches(5_000_000, target=100, seed=1)",
}


def our_scores(sides: int) -> dict[int, int]:
    return dict(boston.score_distribution(boston.Rules(DICE, Die(sides))).ways)


def icepool_scores(sides: int) -> dict[int, int]:
    """The rolls are independent, so a turn is a sum of highest dice. No pool is enumerated."""
    die = icepool.Die(range(1, sides + 1))  # `icepool.d` would hand back a die with warm caches
    first, *rest = (die.highest(count) for count in range(1, DICE + 1))
    return dict(sum(rest, first).items())


def plain_loop(n: int) -> list[int]:
    """The rules written out, with nothing checked or recorded."""
    roll, faces = random.Random(1).choice, (1, 2, 3, 4, 5, 6)
    return [
        max(roll(faces), roll(faces), roll(faces)) + max(roll(faces), roll(faces)) + roll(faces)
        for _ in range(n)
    ]


def against_icepool(report: Report) -> None:
    for sides in (12, 16, 20):
        works = {
            f"scores of {DICE} dice of {sides} sides": partial(our_scores, sides),
            f"the same in icepool {icepool.__version__}": partial(icepool_scores, sides),
        }
        ours, theirs = (work().items() for work in works.values())
        report.at_most("counts on which they differ", len(ours ^ theirs), 0)
        our_time, their_time = side_by_side_times(works, scores_and_pairs.cache_clear, runs=21)
        report.at_least("times faster than icepool", their_time / our_time, 2)


def against_a_loop(report: Report) -> None:
    works = {
        "1,000,000 turns": lambda: boston.simulate_scores(TURNS, seed=1),
        "the same in a plain loop": lambda: plain_loop(TURNS),
    }
    means = [fmean(work()) for work in works.values()]
    report.at_most("gap between their mean scores", abs(means[0] - means[1]), 0.02)
    ours, plain = side_by_side_times(works)
    report.at_least("times faster than the loop", plain / ours, 50)


if __name__ == "__main__":
    report = Report()
    against_icepool(report)
    against_a_loop(report)
    at_scale(report, SETUP, AT_SCALE)
    refusals(report, SETUP, TOO_MUCH, MOST_SECONDS_TO_REFUSE)
    sys.exit(bool(report.missed))
