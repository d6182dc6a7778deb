"""Many lone voyages at once."""

from collections.abc import Callable
from math import prod

import numpy as np

from dicekit.boats.board import Board
from dicekit.boats.simulate_batches import in_batches
from dicekit.boats.simulate_moves import FleetDice, Moves, Numbers, moves_on
from dicekit.language import tr

LONGEST_VOYAGE = 50_000  # throws, those on islands too
MOST_THROWS = 1_000_000_000  # of all the voyages together

_BATCH = 32_768  # small enough to stay in the processor's cache
_LARGEST_TABLE = 1_000_000
# Taking out the boats that are home costs more than a throw, and they stay put meanwhile.
_THROWS_BETWEEN_LOOKS = 5


def sail_alone(n: int, board: Board, start: int, seed: int) -> Numbers:
    moves = moves_on(board)
    throw = _thrower(moves, FleetDice(seed))
    takes_a_turn = (~moves.is_island).astype(np.int32)
    takes_a_turn[board.home] = 0
    lengths = np.zeros(n, np.int64)

    def sail(batch: slice) -> int:
        boats = np.arange(batch.start, batch.stop)
        squares, turns, throws = np.full(len(boats), start), np.zeros(len(boats), np.int32), 0
        for _ in range(LONGEST_VOYAGE // _THROWS_BETWEEN_LOOKS):
            for _ in range(_THROWS_BETWEEN_LOOKS):
                turns += takes_a_turn.take(squares)
                squares = throw(squares)
            throws += len(boats) * _THROWS_BETWEEN_LOOKS
            lengths[boats] = turns
            afloat = np.flatnonzero(squares != board.home)
            if not len(afloat):
                return throws
            boats, squares, turns = boats.take(afloat), squares.take(afloat), turns.take(afloat)
        raise ValueError(
            tr(
                "A voyage on this board is too long to simulate: a boat was not home after "
                "{most} throws. Use fewer storms or a smaller board.",
                most=LONGEST_VOYAGE,
            )
        )

    in_batches(n, _BATCH, sail, MOST_THROWS, "voyages")
    return lengths


def _thrower(moves: Moves, cup: FleetDice) -> Callable[[Numbers], Numbers]:
    """A function from the boats' squares to their squares after one more throw each."""
    squares, ways = len(moves.is_island), prod(moves.sides)
    if squares * ways > _LARGEST_TABLE:
        return lambda squares: moves.throw(squares, cup)[1]

    # The usual three dice fall in 108 ways, so one draw and one look-up make a whole throw.
    _, blown = moves.after(*np.indices((squares, *moves.sides), sparse=True))
    table = blown.ravel()

    def throw(squares: Numbers) -> Numbers:
        entries = squares * ways
        entries += cup.roll(ways, len(squares))
        return table.take(entries)

    return throw
