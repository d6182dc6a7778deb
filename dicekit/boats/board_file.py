"""A board and its dice as JSON: a file of its own, or a part of a saved race."""

import json
from collections import Counter
from typing import Any

from dicekit.boats.board import Board, checked_board
from dicekit.boats.dice import Dice
from dicekit.chance import Die
from dicekit.chance.checks import is_whole, readable, shown
from dicekit.game.save import as_written, part
from dicekit.language import sentences, tr

KIND = "dicekit board"
FORMAT = 1
LARGEST_FILE = 1_000_000

_UNREADABLE = tr("This is not a board file, or it is damaged or cut short.")
_LAYOUT = ("columns", "rows", "islands", "fjord")
_DICE = ("movement", "condition", "rows")


def board_text(board: Board) -> str:
    """The text of a board file."""
    saved = {"kind": KIND, "format": FORMAT, "board": saved_board(checked_board(board))}
    return json.dumps(saved) + "\n"


def read_board(text: str | bytes) -> Board:
    """The board in a file that `board_text` wrote."""
    saved = _parsed(text)
    if isinstance(saved, dict) and "game" in saved:
        raise ValueError(tr("This is a saved game, not a board. Open it with “Open a saved game”."))
    if not isinstance(saved, dict) or saved.get("kind") != KIND:
        raise ValueError(tr("This is not a board file. Choose one that the board designer saved."))
    if not is_whole(saved.get("format")) or saved["format"] < 1:
        raise ValueError(
            tr(
                'This board file is damaged. Its "{field}" must be a whole number such as '
                "{example}, not {given}.",
                field="format",
                example=FORMAT,
                given=shown(saved.get("format")),
            )
        )
    if saved["format"] > FORMAT:
        raise ValueError(tr("A newer dicekit saved this board. Update dicekit to open it."))
    try:
        return loaded_board(part(saved, "board"))
    except ValueError as refusal:
        raise ValueError(sentences(tr("This board cannot be used."), readable(refusal))) from None


def saved_board(board: Board) -> dict[str, Any]:
    dice = {name: getattr(board.dice, name).faces for name in _DICE}
    return {name: getattr(board, name) for name in _LAYOUT} | {"dice": dice}


def loaded_board(saved: object) -> Board:
    dice = Dice(*(Die(part(part(saved, "dice"), name)) for name in _DICE))
    return Board(**{name: part(saved, name) for name in _LAYOUT}, dice=dice)


class _SaidTwice(Exception):
    """`json` would keep the last of the two without a word."""


def _parsed(text: object) -> Any:
    text = as_written(text)
    if not isinstance(text, bytes):
        raise ValueError(f"A board file is the text that board_text() gives, not {shown(text)}.")
    if len(text) > LARGEST_FILE:
        raise ValueError(
            tr("This is not a board file: one is {size} MB at most.", size=LARGEST_FILE // 10**6)
        )
    try:
        return json.loads(text, object_pairs_hook=_each_once)
    except _SaidTwice as twice:
        raise ValueError(
            tr("This file gives {field} twice. Take one of them out.", field=str(twice))
        ) from None
    except json.JSONDecodeError as slip:
        where = tr(
            "Reading stopped at line {line}, column {column}.", line=slip.lineno, column=slip.colno
        )
        raise ValueError(sentences(_UNREADABLE, where)) from None
    except (ValueError, RecursionError):
        raise ValueError(_UNREADABLE) from None


def _each_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    for name, times in Counter(name for name, _ in pairs).items():
        if times > 1:
            raise _SaidTwice(shown(name))
    return dict(pairs)
