"""Refusing a board and dice on which a race might never end."""

from collections import defaultdict
from collections.abc import Iterator

from dicekit.boats.dice import Weather
from dicekit.boats.rules import after_movement, after_weather
from dicekit.boats.waters import Waters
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
    comes_from = defaultdict(list)
    for before, after in _ways(board):
        comes_from[after].append(before)
    found, frontier = {(board.home, _LANDED)}, [(board.home, _LANDED)]
    while frontier:
        new = set(comes_from[frontier.pop()]) - found
        found |= new
        frontier += new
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


def _ways(board: Waters) -> Iterator[tuple[_Step, _Step]]:
    dice = board.dice
    heights = dice.rows.different_faces
    for square in range(board.home + 1):
        for weather in dice.condition.different_faces:
            for blown in {after_weather(board, square, weather, rows) for rows in heights}:
                yield (square, _SAILED), (blown, _LANDED)
        if board.is_island(square):
            yield (square, _LANDED), (square, _SAILED)
            continue
        for roll in dice.movement.different_faces:
            yield (square, _LANDED), (after_movement(board, square, roll), _SAILED)
