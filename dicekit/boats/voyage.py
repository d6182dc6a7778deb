"""The odds of a lone boat. One that starts on an island is first blown off, which takes no turn."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Literal, overload

from dicekit.boats.board import STANDARD, Board, checked_board, checked_start
from dicekit.boats.caches import per_board
from dicekit.boats.turns import turns_on
from dicekit.chance import Distribution, questions
from dicekit.chance.checks import whole_number
from dicekit.chance.network import Network

MOST_LISTED = 100_000


def turn_outcomes(board: Board | None = STANDARD, *, start: int = 0) -> Distribution:
    """Return the `Distribution` of the square on which a lone boat's turn ends, after any islands.

    Args:
        board: A `Board`, such as `boats.SMALL`. Without one, it is `boats.STANDARD`.
        start: The square to start from, where 0 is the start. A boat on an island is first blown
            off it, which takes no turn.
    """
    board = checked_board(board)
    start = checked_start(start, board)
    if start == board.home:
        return Distribution({start: 1})
    turns = turns_on(board)
    return turns.landing(start).then(turns.outcomes)


def position_after(turns: int, board: Board | None = STANDARD, *, start: int = 0) -> Distribution:
    """Return the `Distribution` of a lone boat's square after some turns. It stays once home.

    Args:
        turns: How many turns it takes.
        board: A `Board`, such as `boats.SMALL`. Without one, it is `boats.STANDARD`.
        start: The square to start from, where 0 is the start. A boat on an island is first blown
            off it, which takes no turn.
    """
    turns = _checked_turns(turns)
    return questions.after(_voyage(board, start), turns)


@overload
def expected_turns(
    board: Board | None = ..., *, start: int = ..., exact: Literal[False] = ...
) -> float: ...
@overload
def expected_turns(
    board: Board | None = ..., *, start: int = ..., exact: Literal[True]
) -> Fraction: ...
@overload
def expected_turns(
    board: Board | None = ..., *, start: int = ..., exact: bool
) -> float | Fraction: ...
def expected_turns(
    board: Board | None = STANDARD, *, start: int = 0, exact: bool = False
) -> float | Fraction:
    """Return how many turns a lone boat takes to get home, on average.

    Args:
        board: A `Board`, such as `boats.SMALL`. Without one, it is `boats.STANDARD`.
        start: The square to start from, where 0 is the start. A boat on an island is first blown
            off it, which takes no turn.
        exact: With True, the answer is a fraction, not a decimal.
    """
    return questions.expected_steps(_voyage(board, start), exact)


def expected_turns_by_square(board: Board | None = STANDARD) -> dict[int, float]:
    """Return a dictionary of the `expected_turns` from every square, from 0 to home.

    Args:
        board: A `Board`, such as `boats.SMALL`. Without one, it is `boats.STANDARD`.
    """
    from dicekit.chance.expected_floats import expected_from_each

    board = checked_board(board)
    network, turns = every_voyage(board), turns_on(board)
    expected = dict(zip(network.states, expected_from_each(network).tolist(), strict=True))
    return {
        square: sum(chance * expected[rest] for rest, chance in turns.landing(square).items())
        for square in range(board.home + 1)
    }


@overload
def home_by(
    turns: int, board: Board | None = ..., *, start: int = ..., exact: Literal[False] = ...
) -> float: ...
@overload
def home_by(
    turns: int, board: Board | None = ..., *, start: int = ..., exact: Literal[True]
) -> Fraction: ...
@overload
def home_by(
    turns: int, board: Board | None = ..., *, start: int = ..., exact: bool
) -> float | Fraction: ...
def home_by(
    turns: int, board: Board | None = STANDARD, *, start: int = 0, exact: bool = False
) -> float | Fraction:
    """Return the chance that a lone boat gets home in a number of turns or fewer.

    Args:
        turns: The most turns that it may take.
        board: A `Board`, such as `boats.SMALL`. Without one, it is `boats.STANDARD`.
        start: The square to start from, where 0 is the start. A boat on an island is first blown
            off it, which takes no turn.
        exact: With True, the answer is a fraction, not a decimal.
    """
    turns = _checked_turns(turns)
    return questions.finished_by(_voyage(board, start), turns, exact)


def home_on_each_turn(turns: int, board: Board | None = STANDARD, *, start: int = 0) -> list[float]:
    """Return a list in which item n is the chance that a lone boat gets home on turn n exactly.

    Args:
        turns: The last turn to list, up to 100,000. The list starts at turn 0.
        board: A `Board`, such as `boats.SMALL`. Without one, it is `boats.STANDARD`.
        start: The square to start from, where 0 is the start. A boat on an island is first blown
            off it, which takes no turn.
    """
    from dicekit.chance.finishing import finishing_on_each

    turns = _checked_turns(turns, MOST_LISTED)
    return finishing_on_each(_voyage(board, start).moves, turns)


def _checked_turns(turns: object, most: int = questions.MOST_STEPS) -> int:
    return whole_number(turns, "The number of turns", 0, most)


def _voyage(board: Board | None, start: int) -> Network:
    board = checked_board(board)
    start = checked_start(start, board)
    return _network(board, start) if start else _whole_voyage(board)


def _network(board: Board, start: int = 0, also: Iterable[int] = ()) -> Network:
    turns = turns_on(board)
    return Network(turns.outcomes, turns.landing(start), board.home.__eq__, also)


def every_voyage(board: Board) -> Network:
    """With the squares that only a lost duel can bring a boat to."""
    return _network(board, also=(at for at in range(board.home) if not board.is_island(at)))


_whole_voyage = per_board(_network, most=4)
