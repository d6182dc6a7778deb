"""Rolling many dice at once, and looking up where the rules put each boat."""

from functools import lru_cache
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from dicekit.boats import rules
from dicekit.boats.board import Board
from dicekit.chance import Die

Numbers: TypeAlias = NDArray[Any]


class FleetDice:
    """The one source of luck in a simulation."""

    def __init__(self, seed: int) -> None:
        self._luck = np.random.default_rng([int(seed < 0), abs(seed)])  # numpy takes no negatives

    def roll(self, sides: int, count: int) -> Numbers:
        """Which side came up, counted from 0, on each of `count` dice."""
        kind = np.uint16 if sides <= 2**16 else np.uint32  # uint16 is the quickest to draw
        return self._luck.integers(sides, size=count, dtype=kind)


class Moves:
    """A board's rules as tables, by square and by the side of each die that came up."""

    def __init__(self, board: Board) -> None:
        dice, squares = board.dice, range(board.home + 1)
        self.is_island = np.array([board.is_island(square) for square in squares])
        self.in_fjord = np.array([board.in_fjord(square) for square in squares])
        # A face that is listed many times is worked out once, which keeps the tables small.
        rolls, conditions, heights = (
            die.different_faces for die in (dice.movement, dice.condition, dice.rows)
        )
        self._movement, self._condition, self._rows = (
            _face_of_each_side(die) for die in (dice.movement, dice.condition, dice.rows)
        )
        self._sailed = np.array(
            [[rules.after_movement(board, square, roll) for roll in rolls] for square in squares]
        )
        self._blown = np.array(
            [
                [rules.after_weather(board, square, weather, rows) for rows in heights]
                for square in squares
                for weather in conditions
            ]
        ).reshape(len(squares), len(conditions), len(heights))
        # A boat on an island takes no notice of the Movement die, and fair weather leaves it
        # there to throw again. So one kind of throw serves for turns and for islands.
        self._sailed[self.is_island] = np.flatnonzero(self.is_island)[:, None]
        self.sides = len(self._movement), len(self._condition), len(self._rows)

    def after(self, squares: Numbers, *sides: Numbers) -> tuple[Numbers, Numbers]:
        """Where the Movement die takes each boat, and where the weather then blows it."""
        movement, condition, rows = sides
        sailed = self._sailed[squares, self._movement.take(movement)]
        return sailed, self._blown[sailed, self._condition.take(condition), self._rows.take(rows)]

    def throw(self, squares: Numbers, cup: FleetDice) -> tuple[Numbers, Numbers]:
        return self.after(squares, *(cup.roll(sides, len(squares)) for sides in self.sides))


def _face_of_each_side(die: Die) -> Numbers:
    return np.array([die.different_faces.index(face) for face in die.faces])


@lru_cache(maxsize=4)
def moves_on(board: Board) -> Moves:
    return Moves(board)
