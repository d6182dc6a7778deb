"""Refusing a board and dice on which a race might never end."""

from collections.abc import Iterator
from itertools import product

from dicekit.boats.dice import Weather
from dicekit.boats.rules import after_movement, after_weather
from dicekit.boats.waters import Waters
from dicekit.chance.network import leading_to
from dicekit.language import tr


def check_every_boat_can_get_home(board: Waters) -> None:
    """Lost duels can push a boat back to any square, so every square needs a way home."""
    if board.islands and set(board.dice.condition.faces) == {Weather.FAIR}:
        raise ValueError(
            tr(
                "A boat could never leave an island: give the Weather Condition die an ideal or a "
                "stormy face, or take the islands away."
            )
        )
    if 1 not in board.dice.movement.faces:
        raise ValueError(
            tr(
                "A boat on square {square} could never get home: give the Movement die a 1.",
                square=board.home - 1,
            )
        )
    found = leading_to([(board.home, _LANDED)], _moves(board))
    if stuck := [square for square in range(board.home) if (square, _LANDED) not in found]:
        raise ValueError(
            tr(
                "A boat on square {square} could never get home with these dice. Add fair or "
                "ideal weather, or move an island.",
                square=stuck[0],
            )
        )


def check_duels_can_end(board: Waters, boats: int) -> None:
    if boats > 1 and len(board.dice.movement.different_faces) < 2:
        raise ValueError(tr("The Movement die needs two different faces, or no duel could end."))


# The two halves of a turn are followed apart, which keeps the check quick with large dice.
_Step = tuple[int, str]
_LANDED, _SAILED = "landed", "sailed"


def _moves(board: Waters) -> Iterator[tuple[_Step, set[_Step]]]:
    dice = board.dice
    winds = [*product(dice.condition.different_faces, dice.rows.different_faces)]
    for square in range(board.home + 1):
        rolls = [0] if board.is_island(square) else dice.movement.different_faces
        yield (square, _LANDED), {(after_movement(board, square, roll), _SAILED) for roll in rolls}
        yield (square, _SAILED), {(after_weather(board, square, *wind), _LANDED) for wind in winds}
