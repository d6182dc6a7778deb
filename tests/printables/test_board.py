import re

import pytest

from dicekit import Die
from dicekit.boats import SMALL, STANDARD, Board, Dice
from dicekit.printables.board import board_page, board_pdf


@pytest.mark.parametrize(("board", "page"), [(STANDARD, [297, 210]), (Board(6, 12), [210, 297])])
def test_it_is_one_a4_page_turned_to_suit_the_board(board, page):
    (size,) = re.findall(rb"/MediaBox \[ 0 0 (\S+) (\S+) \]", board_pdf(board))
    assert [round(float(points) / 72 * 25.4) for points in size] == page


@pytest.mark.parametrize("board", [SMALL, Board(3, 2, fjord=9), Board(10, 6, fjord=9)])
def test_squares_are_square_and_clear_of_the_words(board):
    page = board_page(board)
    (axes,) = page.axes
    width, height = axes.transData.transform((1, 1)) - axes.transData.transform((0, 0))
    assert width == pytest.approx(height)
    assert not any(text.get_window_extent().overlaps(axes.bbox) for text in page.texts)


def test_the_page_gives_the_faces_of_the_dice():
    page = board_page(Board(dice=Dice(Die([1, 1, 5, 9]))))
    assert "Movement die: 1, 1, 5, 9\n" in page.texts[-1].get_text()


def test_a_board_too_large_to_read_is_refused():
    with pytest.raises(ValueError, match="too large for one A4 page"):
        board_pdf(Board(50, 50))
