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
    """The square on which one turn ends, after any islands."""
    board = checked_board(board)
    start = checked_start(start, board)
    if start == board.home:
        return Distribution({start: 1})
    turns = turns_on(board)
    return turns.landing(start).then(turns.outcomes)


def position_after(turns: int, board: Board | None = STANDARD, *, start: int = 0) -> Distribution:
    """The boat's square after this many turns. A boat that is home stays there."""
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
    """How many turns it takes to get home, on average."""
    return questions.expected_steps(_voyage(board, start), exact)


def expected_turns_by_square(board: Board | None = STANDARD) -> dict[int, float]:
    """`expected_turns` from every square, from 0 to home."""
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
    """The chance of getting home in this many turns or fewer."""
    turns = _checked_turns(turns)
    return questions.finished_by(_voyage(board, start), turns, exact)


def home_on_each_turn(turns: int, board: Board | None = STANDARD, *, start: int = 0) -> list[float]:
    """Item n is the chance of getting home on turn n, for n from 0 to `turns`."""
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
