from random import Random
from statistics import mean, stdev

from dicekit import boats
from dicekit.boats.rolling import rolled_voyage


def test_rolled_voyages_take_as_long_as_the_odds_say():
    board, luck = boats.SMALL, Random(1)
    voyages = [rolled_voyage(board, luck) for _ in range(2_500)]
    assert all(squares.index(board.home) == len(squares) - 1 for squares in voyages)
    assert not any(board.is_island(square) for squares in voyages for square in squares)
    turns = [*map(len, voyages)]
    assert abs(mean(turns) - boats.expected_turns(board)) < 4 * stdev(turns) / len(turns) ** 0.5
