"""Remembering what has been worked out for the last few boards."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from dicekit.boats.board import Board

T = TypeVar("T")

_clearers: list[Callable[[], None]] = []


def per_board(work: Callable[[Board], T], most: int) -> Callable[[Board], T]:
    """A refusal is remembered too, or a widget would wait for it again after every click."""

    @lru_cache(most)
    def attempt(board: Board) -> T | ValueError:
        try:
            return work(board)
        except ValueError as refusal:
            return ValueError(*refusal.args)  # without the traceback, which holds all the work

    def remembered(board: Board) -> T:
        if isinstance(result := attempt(board), ValueError):
            raise ValueError(*result.args)
        return result

    _clearers.append(attempt.cache_clear)
    return remembered


def clear_caches() -> None:
    for clear in _clearers:
        clear()
