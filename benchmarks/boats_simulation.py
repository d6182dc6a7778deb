"""Simulated Boats: lone voyages against a plain Python loop, and ten times the usual size."""

import random
import sys
from statistics import fmean

from benchmarks.limits import at_scale
from benchmarks.report import Report
from benchmarks.timing import side_by_side_times
from dicekit.boats import STANDARD, Board
from dicekit.boats.simulate import simulate_turns
from dicekit.boats.simulate_moves import moves_on

VOYAGES = 100_000
SETUP = """
import numpy.random
from dicekit.boats import Board
from dicekit.boats.simulate import simulate_races, simulate_turns
large = Board(columns=25, rows=20, islands=range(7, 500, 8))
"""
AT_SCALE = {
    "100,000 voyages on 500 squares": "simulate_turns(100_000, large, seed=1)",
    "1,000,000 voyages": "simulate_turns(1_000_000, seed=1)",
    "10,000,000 voyages": "simulate_turns(10_000_000, seed=1)",
    "100,000 races of 2 boats": "simulate_races(100_000, 2, seed=1)",
    "1,000,000 races of 4 boats": "simulate_races(1_000_000, 4, seed=1)",
    "10,000 races of 4 boats on 500 squares": "simulate_races(10_000, 4, large, seed=1)",
}


def plain_loop(n: int, board: Board) -> list[int]:
    """The rules written out, with nothing checked or recorded and no die rolled needlessly."""
    choice = random.Random(1).choice
    columns, rows, sea, home = board.columns, board.rows, board.sea, board.home
    islands, movement, heights = (
        set(board.islands),
        board.dice.movement.faces,
        board.dice.rows.faces,
    )
    winds = [{"fair": 0, "ideal": 1, "stormy": -1}[face] for face in board.dice.condition.faces]

    def blown(square: int, up: int) -> int:
        row, along = divmod(square - 1, columns)
        if not 0 <= row + up < rows:
            return 0 if up < 0 else sea + 1
        return (row + up) * columns + (columns - along if up % 2 else along + 1)

    lengths = []
    for _ in range(n):
        square = turns = 0
        while square != home:
            turns += 1
            if (sailed := square + choice(movement)) <= home:
                square = sailed
            if square <= sea and (wind := choice(winds)):
                square = blown(square, wind * choice(heights))
            while square in islands:
                if wind := choice(winds):
                    square = blown(square, wind * choice(heights))
        lengths.append(turns)
    return lengths


def against_a_loop(report: Report) -> None:
    works = {
        "100,000 lone voyages": lambda: simulate_turns(VOYAGES, STANDARD, seed=1),
        "the same in a plain loop": lambda: plain_loop(VOYAGES, STANDARD),
    }
    means = [fmean(work()) for work in works.values()]
    report.at_most("gap between their mean turns", abs(means[0] - means[1]), 0.2)
    ours, plain = side_by_side_times(works, prepare=moves_on.cache_clear)
    report.at_least("times faster than the loop", plain / ours, 20)


if __name__ == "__main__":
    report = Report()
    against_a_loop(report)
    at_scale(report, SETUP, AT_SCALE)
    sys.exit(bool(report.missed))
