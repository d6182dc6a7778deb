"""The rules of Boats, as small functions that play, odds and simulation share."""

from typing import Any

from dicekit.boats.dice import Weather
from dicekit.boats.waters import Waters

MEETING_OPTIONS = ("share", "high", "low")


def after_movement(board: Waters, square: int, roll: int) -> int:
    """Where the Movement die takes a boat. Home takes the exact number."""
    return square + roll if square + roll <= board.home else square


def after_weather(board: Waters, square: int, weather: Weather, rows: int) -> int:
    """Where the weather blows a boat. It reaches only boats at sea."""
    if weather is Weather.FAIR or not 1 <= square <= board.sea:
        return square
    row = board.row(square) + (rows if weather is Weather.IDEAL else -rows)
    if row < 0:
        return 0
    if row >= board.rows:
        return board.sea + 1
    return board.square(row, board.column(square))


def is_landing(square: Any, sailed: Any, blown: Any) -> Any:
    """A boat lands if anything moved it, even back to where it was. It takes arrays too."""
    return (sailed != square) | (blown != sailed)


def is_contested(board: Waters, square: Any) -> Any:
    """Nobody fights over the start or over home. It takes arrays too."""
    return (square > 0) & (square < board.home)


def owner_wins(call: str, owner_roll: Any, visitor_roll: Any) -> Any:
    """Who wins a duel whose rolls differ. It takes arrays too."""
    return owner_roll > visitor_roll if call == "high" else owner_roll < visitor_roll


def after_lost_duel(square: Any) -> Any:
    return square - 1
