"""One boat's voyage, turn by turn. Unlike the simulations, it needs no numpy."""

from contextlib import suppress
from random import Random

from dicekit.boats.board import Board
from dicekit.boats.play import Referee
from dicekit.boats.position import Position
from dicekit.game.prompt import Play, Prompt

_BOAT = "boat"


def rolled_voyage(board: Board, luck: Random) -> list[int]:
    """The square on which each turn of a lone boat ends."""
    position, squares = Position({_BOAT: 0}, turn=_BOAT), []
    referee = Referee(board, position)
    while not position.places:
        _roll_through(referee.turn(_BOAT), luck)
        squares.append(position.squares[_BOAT])
    return squares


def _roll_through(play: Play[None], luck: Random) -> None:
    with suppress(StopIteration):
        step = next(play)
        while True:
            dice = step.dice if isinstance(step, Prompt) else ()
            step = play.send([luck.choice(die.faces) for die in dice])
