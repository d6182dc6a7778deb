from itertools import pairwise

import pytest

from dicekit import boats
from dicekit.plots.board import board_figure
from dicekit.plots.board_layout import BoardLayout

BOARDS = [
    boats.STANDARD,
    boats.SMALL,
    boats.Board(1, 1, fjord=1),
    boats.Board(3, 3, [1], fjord=20),
    boats.Board(20, 2, fjord=45),
]


@pytest.mark.parametrize("board", BOARDS)
def test_the_path_is_unbroken_and_inside_the_picture(board):
    layout = BoardLayout(board)
    boxes, frame = [layout.box(square) for square in range(board.home + 1)], layout.frame
    assert len(set(boxes)) == len(boxes)
    assert all(abs(a.x - b.x) + abs(a.y - b.y) == 1 for a, b in pairwise(boxes[1:]))
    for x, y, width, height in boxes:
        assert frame.x < x < x + width < frame.x + frame.width
        assert frame.y < y < y + height < frame.y + frame.height


@pytest.mark.parametrize("board", BOARDS)
def test_each_number_is_drawn_on_its_own_square(board):
    layout = BoardLayout(board)
    drawn = {text.get_text(): text.get_position() for text in board_figure(board).axes[0].texts}
    for square in range(1, board.home):
        x, y = drawn[str(square)]
        assert (x // 1, y // 1) == layout.box(square)[:2]
