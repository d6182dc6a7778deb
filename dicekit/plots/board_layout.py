"""Where everything on a Boats board is drawn. One unit is the side of a square, and y runs up."""

import math
from typing import NamedTuple

from dicekit.boats import Board
from dicekit.teaching.pictures import HOME, START

FJORD_ROW = 7  # six squares and home stay in one row, even above a narrow board
MARGIN = 0.45  # room for the arrows at the ends of the rows
JETTY_WIDTH = 1.1


class Box(NamedTuple):
    x: float
    y: float
    width: float = 1
    height: float = 1

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2


class BoardLayout:
    def __init__(self, board: Board) -> None:
        self.board = board
        harbour = [self.box(square) for square in range(board.sea + 1, board.home + 1)]
        west = min(0, *(box.x for box in harbour)) - MARGIN
        left = min(west, self.box(0).x - 0.15)
        right = max(board.columns, *(box.x + 1 for box in harbour)) + MARGIN
        self.frame = Box(left, -0.15, right - left, harbour[-1].y + 1.45)

    def box(self, square: int) -> Box:
        """A square, the jetty (0) or home."""
        board = self.board
        if square == 0:
            return Box(-MARGIN - JETTY_WIDTH, 0, JETTY_WIDTH, min(board.rows, 5))
        if square <= board.sea:
            return Box(board.column(square), board.row(square))
        # The fjord winds on from the last square, as one more row would.
        width = max(board.columns, FJORD_ROW)
        row, steps = divmod(square - board.sea - 1, width)
        along = width - 1 - steps if row % 2 else steps
        start = board.column(board.sea)
        return Box(start - along if board.rows % 2 else start + along, board.rows + row)

    def signs(self) -> list[tuple[str, Box]]:
        """The words on the board, and the room for each. A page writes them over the picture."""
        jetty, house = self.box(0), self.box(self.board.home)
        return [
            (START, Box(jetty.x + 0.06, jetty.y + jetty.height - 0.35, jetty.width - 0.12, 0.3)),
            (HOME, Box(house.x + 0.1, house.y + 0.17, 0.8, 0.3)),
        ]

    def berths(self, square: int, boats: int) -> list[Box]:
        """Room for each of the boats on a square, so that none hides another."""
        box = self.box(square)
        if square and boats == 1:
            return [Box(box.x + 0.24, box.y, 0.76, 0.76)]
        if square and boats == 2:
            return [Box(box.x, box.y, 0.56, 0.56), Box(box.x + 0.44, box.y + 0.4, 0.56, 0.56)]
        height = box.height - (0.35 if square == 0 else 0)  # the jetty's name stays clear
        side, across = max(
            (min(box.width / across, height / math.ceil(boats / across), 0.9), -across)
            for across in range(1, boats + 1)
        )
        left = box.x + (box.width + side * across) / 2
        places = (divmod(boat, -across) for boat in range(boats))
        return [Box(left + column * side, box.y + row * side, side, side) for row, column in places]
