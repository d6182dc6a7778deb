"""What matplotlib has made ahead of time, so that a page need not import it.

`scripts/plots.py` writes the files here.
"""

import json
from functools import cache
from importlib.resources import files

from dicekit.boats import SMALL, STANDARD, Board

BOARDS = {"standard.svg": STANDARD, "small.svg": SMALL}
WIDTHS = "letter-widths.json"


def board_svg(board: Board) -> str | None:
    """The picture of a board that is laid out like one of ours, whatever its dice."""
    for name, known in BOARDS.items():
        if _layout(known) == _layout(board):
            return _read(name)
    return None


@cache
def letter_widths(bold: bool) -> dict[str, float]:
    """The width of each letter of DejaVu Sans, in ems. Charts and PDFs are both laid out by it."""
    font = json.loads(_read(WIDTHS))["bold" if bold else "normal"]
    return {chr(code): float(width) for width, codes in font.items() for code in codes}


def _layout(board: Board) -> object:
    return board.columns, board.rows, board.islands, board.fjord


def _read(name: str) -> str:
    return (files(__package__) / name).read_text(encoding="utf-8")
