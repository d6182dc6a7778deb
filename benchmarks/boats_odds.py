"""The odds of Boats: against icepool, at ten times the usual size, and past the limits."""

import sys
from fractions import Fraction
from functools import cache

import icepool

from benchmarks.limits import at_scale, refusals
from benchmarks.report import Report
from benchmarks.timing import side_by_side_times
from dicekit.boats import Board, expected_turns
from dicekit.boats.caches import clear_caches

ISLANDS = (6, 15, 22, 28, 35, 44)  # 6 and 15, and 15 and 35, pass boats to and fro
MOST_SECONDS_TO_REFUSE = 5
SETUP = """
import numpy
from dicekit import Chain, Die, Distribution
from dicekit.boats import *
large = Board(columns=25, rows=20, islands=range(7, 500, 8))
largest = Board(columns=50, rows=50, islands=range(7, 2500, 8))
d6, stormy = Die(6).distribution, Dice(condition=Die(["fair", "stormy"]))
"""
AT_SCALE = {
    "expected turns": "expected_turns(large)",
    "expected turns as a Fraction": "expected_turns(large, exact=True)",
    "expected turns from every square": "expected_turns_by_square(large)",
    "home within 100 turns": "home_by(100, large)",
    "position after 20 turns": "position_after(20, large)",
    "who wins, of 30 boats": "race_chances(range(30), large)",
}
TOO_MUCH = {
    "an endless chain": "Chain(lambda n: n + d6, start=0, end=-1)",
    "a Fraction on 2,500 squares": "expected_turns(largest, exact=True)",
    "the position after 1,000,000 turns": "position_after(10**6)",
    "the same on 500 squares": "position_after(10**6, large)",
    "huge dice": "expected_turns(Board(50, 50, dice=Dice(Die(100), rows=Die(100))))",
    "2,000 islands": "expected_turns(Board(1, 2500, range(1, 2001), dice=Dice(rows=Die(20))))",
    "far ahead in endless storms": "home_by(10**9, Board(50, 50, dice=stormy))",
    "who wins with a slow die": "race_chances([0, 0], Board(dice=Dice(Die([1] + [0] * 999))))",
}


def with_dicekit() -> Fraction:
    return expected_turns(Board(columns=10, rows=5, islands=ISLANDS), exact=True)


def with_icepool() -> Fraction:
    """The same rules, with nothing checked and each square's weather worked out only once."""
    columns, rows, sea, home = 10, 5, 50, 57
    gales = icepool.Die([-3, -2, -1, 1, 2, 3])
    winds = icepool.Die([0, 0, gales])

    def blown(square: int, up: int) -> int:
        row, along = divmod(square - 1, columns)
        if not 0 <= row + up < rows:
            return 0 if up < 0 else sea + 1
        return (row + up) * columns + (columns - along if up % 2 else along + 1)

    def off_island(square: int) -> object:
        return gales.map(lambda up: blown(square, up)) if square in ISLANDS else square

    at_rest = {at: icepool.map(off_island, at, repeat="inf") for at in ISLANDS}

    @cache
    def weathered(square: int) -> object:
        return winds.map(lambda up: blown(square, up)).map(at_rest) if square <= sea else square

    @cache
    def turn(square: int) -> object:
        return icepool.d6.map(lambda n: weathered(square + n if square + n <= home else square))

    return Fraction(icepool.mean_time_to_absorb(turn, 0, star=False))


def against_icepool(report: Report) -> None:
    report.at_most("gap between their answers", float(abs(with_dicekit() - with_icepool())), 0)
    works = {"expected turns on a new board": with_dicekit, "the same in icepool": with_icepool}
    ours, theirs = side_by_side_times(works, prepare=clear_caches, runs=9)
    report.at_least("times faster than icepool", theirs / ours, 2)


if __name__ == "__main__":
    report = Report()
    against_icepool(report)
    print("On 500 squares")
    at_scale(report, SETUP, AT_SCALE)
    refusals(report, SETUP, TOO_MUCH, MOST_SECONDS_TO_REFUSE)
    sys.exit(bool(report.missed))
