"""Boats by experiment: many voyages or races at once, with every die really rolled."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from dicekit.boats.board import STANDARD, Board, checked_board, checked_start
from dicekit.boats.rules import MEETING_OPTIONS
from dicekit.boats.simulate_results import Races
from dicekit.boats.way_home import check_duels_can_end
from dicekit.chance.checks import listed, one_of, whole_number
from dicekit.game.players import MOST_PLAYERS
from dicekit.game.record import checked_seed

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

MOST_VOYAGES = 10_000_000
MOST_RACES = 1_000_000
MOST_BOATS_IN_ALL = 4_000_000  # races times boats, which sets the size of the results

# What an owner picks among, with equal chances. By luck is how computer players choose.
_OPTIONS = {option: (option,) for option in MEETING_OPTIONS} | {"luck": MEETING_OPTIONS}


def simulate_turns(
    n: int, board: Board | None = STANDARD, *, seed: int | None = None, start: int = 0
) -> NDArray[np.int64]:
    """Sail many lone boats, and return a numpy array of how many turns each took to get home.

    Args:
        n: How many boats to sail, up to 10,000,000.
        board: A `Board`, such as `boats.SMALL`. Without one, it is `boats.STANDARD`.
        seed: A whole number. The same seed gives the same dice. Without one, they are fresh.
        start: The square to start from, where 0 is the start.
    """
    n = whole_number(n, "The number of voyages", 1, MOST_VOYAGES)
    board = checked_board(board)
    start = checked_start(start, board)
    seed = checked_seed(seed)

    from dicekit.boats.simulate_lone import sail_alone  # brings in numpy

    return sail_alone(n, board, start, seed)


def simulate_races(
    n: int,
    boats: int = 2,
    board: Board | None = STANDARD,
    *,
    seed: int | None = None,
    choice: str | Iterable[str] = "luck",
) -> Races:
    """Play many races, each until its first boat is home, and return arrays of what happened.

    The result has the `winner` and the `turns` of each race. For each race and boat it has
    `meetings`, `duels_won`, `duels_lost`, `calls_won`, `calls_lost`, `blown_into_fjord` and
    `occasions_to_gloat`. Boats are counted from 0, and boat 0 moves first.

    Args:
        n: How many races to play, up to 1,000,000. `n` times `boats` can be 4,000,000 at most.
        boats: How many boats are in each, from 1 to 200.
        board: A `Board`, such as `boats.SMALL`. Without one, it is `boats.STANDARD`.
        seed: A whole number. The same seed gives the same dice. Without one, they are fresh.
        choice: What an owner says at a meeting: "share", "high", "low", or "luck" for any of the
            three. A list gives each boat its own.
    """
    boats = whole_number(boats, "The number of boats", 1, MOST_PLAYERS)
    most = min(MOST_RACES, MOST_BOATS_IN_ALL // boats)
    n = whole_number(n, "The number of races", 1, most)
    board = checked_board(board)
    options = [_OPTIONS[each] for each in _checked_choices(choice, boats)]
    seed = checked_seed(seed)
    check_duels_can_end(board, boats)

    from dicekit.boats.simulate_fleet import race_fleets  # brings in numpy

    return race_fleets(n, board, options, seed)


def _checked_choices(choice: object, boats: int) -> list[str]:
    is_list = isinstance(choice, Iterable) and not isinstance(choice, str | set | frozenset)
    choices = listed(choice, "The choices", MOST_PLAYERS) if is_list else (choice,) * boats
    if len(choices) != boats:
        raise ValueError(
            f"Give one choice for all the boats or one for each: {boats}, not {len(choices)}."
        )
    return [one_of(each, "An owner's choice", list(_OPTIONS)) for each in choices]
