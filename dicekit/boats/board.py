"""A Boats board is checked as it is made, so that every race on it can end."""

from collections.abc import Iterable
from dataclasses import dataclass

from dicekit.boats.dice import Dice
from dicekit.boats.waters import Waters
from dicekit.boats.way_home import check_every_boat_can_get_home
from dicekit.chance.checks import instance, listed, whole_number

MOST_SQUARES = 2_500
LONGEST_FJORD = 100


@dataclass(frozen=True, init=False)
class Board(Waters):
    """A board for Boats. It cannot be changed, and one on which a boat could be stuck is refused.

    Square 0 is the start. The sea runs from 1 at the bottom left, along the row, up, and back along
    the next. Then come the fjord and home. `boats.STANDARD` and `boats.SMALL` are ready to use.

    Args:
        columns: How many squares wide the sea is.
        rows: How many squares high it is. The sea can have 2,500 squares at most.
        islands: The numbers of the squares that are islands, such as [7, 14].
        fjord: How many squares lie between the sea and home, from 1 to 100.
        dice: The `Dice` to play with. Without them, they are the usual ones.
    """

    def __init__(
        self,
        columns: int = 10,
        rows: int = 5,
        islands: Iterable[int] = (),
        fjord: int = 6,
        dice: Dice | None = None,
    ) -> None:
        columns = whole_number(columns, "The number of columns", 1, MOST_SQUARES)
        rows = whole_number(rows, "The number of rows", 1, MOST_SQUARES)
        if columns * rows > MOST_SQUARES:
            raise ValueError(
                f"A board can have {MOST_SQUARES:,} squares of sea at most, and {columns:,} "
                f"columns by {rows:,} rows make {columns * rows:,}."
            )
        vars(self).update(
            columns=columns,
            rows=rows,
            islands=_checked_islands(islands, columns * rows),
            fjord=whole_number(fjord, "The length of the fjord", 1, LONGEST_FJORD),
            dice=Dice() if dice is None else instance(dice, Dice, "The dice", "boats.Dice()"),
        )
        check_every_boat_can_get_home(self)


def _checked_islands(islands: object, sea: int) -> tuple[int, ...]:
    squares = listed(islands, "The islands", MOST_SQUARES)
    return tuple(sorted({whole_number(square, "An island's square", 1, sea) for square in squares}))


STANDARD = Board(columns=10, rows=5, islands=[7, 14, 23, 29, 36, 43])
SMALL = Board(columns=5, rows=4, islands=[8, 14])


def checked_board(board: object) -> Board:
    if board is None:
        return STANDARD
    return instance(board, Board, "The board", "boats.Board(columns=10, rows=5)")


def checked_start(start: object, board: Board) -> int:
    return whole_number(start, "The starting square", 0, board.home)
