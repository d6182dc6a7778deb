"""A Boats board on one A4 page, with the faces of its dice."""

from __future__ import annotations

from io import BytesIO
from textwrap import shorten
from typing import TYPE_CHECKING

from dicekit.boats.board import Board, checked_board
from dicekit.plots.board import INCHES_A_SQUARE, INK, SKY, board_figure
from dicekit.plots.board_layout import BoardLayout, Box

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

# Lengths are in millimetres.
A4 = (210, 297)
MARGIN, HEAD, FOOT = 12, 14, 24
SMALLEST_SQUARE = 6
INCH = 25.4


def board_pdf(board: Board) -> bytes:
    """The page is upright or on its side, whichever gives larger squares."""
    pdf = BytesIO()
    board_page(board).savefig(pdf, format="pdf", metadata={"Title": "Boats", "CreationDate": None})
    return pdf.getvalue()


def board_page(board: Board) -> Figure:
    from matplotlib.patches import Rectangle

    board = checked_board(board)
    frame = BoardLayout(board).frame
    square, width, height = max((_square(frame, *page), *page) for page in (A4, A4[::-1]))
    if square < SMALLEST_SQUARE:
        raise ValueError("This board is too large for one A4 page. Use fewer rows or columns.")
    figure = board_figure(board)
    figure.set_size_inches(width / INCH, height / INCH)
    figure.set_facecolor("white")
    (axes,) = figure.axes
    across, up = frame.width * square / width, frame.height * square / height
    axes.set_position(((1 - across) / 2, (1 + (FOOT - HEAD) / height - up) / 2, across, up))
    axes.add_artist(Rectangle(frame[:2], frame.width, frame.height, color=SKY, zorder=0))
    _scale_marks(axes, square / INCH / INCHES_A_SQUARE)
    left, foot = MARGIN / width, MARGIN / height
    figure.text(left, 1 - foot, "Boats", size=26, weight="bold", color=INK, va="top")
    figure.text(left, foot, _dice_key(board), size=11, color=INK, va="bottom", linespacing=1.5)
    return figure


def _square(frame: Box, width: float, height: float) -> float:
    room = height - 2 * MARGIN - HEAD - FOOT
    return min((width - 2 * MARGIN) / frame.width, room / frame.height)


def _scale_marks(axes: Axes, scale: float) -> None:
    """Type, dots and arrows are sized in points, so they do not follow the squares unaided."""
    from matplotlib.patches import FancyArrowPatch

    for text in axes.texts:
        text.set_fontsize(float(text.get_fontsize()) * scale)
    for dots in axes.lines:
        dots.set_markersize(dots.get_markersize() * scale)
    for patch in axes.patches:
        patch.set_linewidth(patch.get_linewidth() * scale)
        if isinstance(patch, FancyArrowPatch):
            patch.set_mutation_scale(scale)


def _dice_key(board: Board) -> str:
    dice = {
        "Movement": board.dice.movement,
        "Weather Condition": board.dice.condition,
        "Weather Movement": board.dice.rows,
    }
    lines = (f"{name} die: {', '.join(map(str, die.faces))}" for name, die in dice.items())
    return "\n".join(shorten(line, 85, placeholder=" and more") for line in lines)
