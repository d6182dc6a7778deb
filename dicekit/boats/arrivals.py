"""When a boat gets home from each square, and so who is first. Import on use: it needs numpy."""

from collections.abc import Sequence

import numpy as np

from dicekit.boats.board import Board
from dicekit.boats.caches import per_board
from dicekit.boats.voyage import every_voyage
from dicekit.chance import Distribution
from dicekit.chance.moves import Floats
from dicekit.language import tr

MOST_TURNS = 20_000
MOST_CELLS = 12_000_000  # of 8 bytes
MOST_WORK = 500_000_000  # moves followed
_TURNS_AT_ONCE = 32
_NEGLIGIBLE = 1e-12
_TOLERANCE = 1e-11


class Arrivals:
    """For every square, the chance of getting home on turn 1, 2, 3 and so on.

    A boat that has been out long enough has forgotten where it began, and then has one steady
    chance of getting home on each turn. The table stops there, however long a voyage may take.
    """

    def __init__(self, board: Board) -> None:
        network = every_voyage(board)
        moves, self._numbers = network.moves, network.numbers
        most = min(MOST_TURNS, MOST_CELLS // moves.size, MOST_WORK // moves.step_work)
        table = np.empty((most, moves.size))  # Memory is taken only as rows are written.
        arriving, out = moves.ending_next(), 1.0 - moves.is_end
        for turns, row in enumerate(table, start=1):
            row[:] = arriving
            arriving, out = moves.averaged(arriving), out - arriving
            if turns % _TURNS_AT_ONCE == 0 and (steady := _steady_chance(arriving, out)):
                break
        else:
            raise ValueError(
                tr(
                    "A voyage on this board takes too long to work out who will win. Use a smaller "
                    "board, or fewer stormy faces."
                )
            )
        self._steady = steady
        self._table = table[:turns]
        self._later = np.where(out > _NEGLIGIBLE, out, 0.0)

    def first_home(self, boats: Sequence[Distribution]) -> Floats:
        """Each boat's chance to win, from the squares it may be on. They sail in this order."""
        arriving = np.array([self._arriving(boat) for boat in boats])
        # out[boat, n] is the chance of not being home after n turns. Adding keeps tiny ones right.
        out = arriving[:, ::-1].cumsum(axis=1)[:, ::-1]
        wins = (arriving[:, :-1] * _before(out[:, 1:]) * _before(out[::-1, :-1])[::-1]).sum(axis=1)
        steady_shares = (1 - self._steady) ** np.arange(len(boats))
        wins += out[:, -1].prod() * steady_shares / steady_shares.sum()
        return np.asarray(wins / wins.sum())

    def _arriving(self, boat: Distribution) -> Floats:
        """The chance for each turn in the table, then for all later turns together."""
        states = [self._numbers[square] for square in boat]
        chances = np.array([ways / boat.total_ways for ways in boat.ways.values()])
        return np.append(self._table[:, states] @ chances, self._later[states] @ chances)


def _steady_chance(arriving: Floats, out: Floats) -> float | None:
    """The chance that a boat still out gets home next turn, once all squares agree on it."""
    matters = out > _NEGLIGIBLE
    if not matters.any():
        return 1.0
    arriving, out = arriving[matters], out[matters]
    chance = float(arriving.sum() / out.sum())
    agree = (abs(arriving - chance * out) < _TOLERANCE * chance).all()
    return min(chance, 1.0) if agree else None


def _before(rows: Floats) -> Floats:
    """For each row, the product of the rows before it."""
    products = np.ones(rows.shape)
    for index, row in enumerate(rows[:-1]):  # cumprod is slow down columns
        np.multiply(products[index], row, out=products[index + 1])
    return products


arrivals_on = per_board(Arrivals, most=2)
