from collections import Counter
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest

from dicekit import Die
from dicekit.boats import SMALL, STANDARD, Board, Dice
from dicekit.boats.board_file import read_board
from dicekit.course.design_a_game.draft import SIZES
from dicekit.printables import board_pdf
from dicekit.printables.board import CUT, EDGE, SMALLEST_SQUARE, board_pages, square_side
from dicekit.printables.paper import A4, PAPERS
from dicekit.printables.sketch import TINT, Box, Disc, Stroke, Words
from tests.support.pdfs import faults_of, page_sizes, page_texts

ODD_DICE = Dice(Die([1, 1, 5, 9]), Die(["fair", "ideal", "stormy", "stormy", "fair"]), Die([2, 6]))


def marks(page, kind):
    return [mark for mark in page.sketch.marks if isinstance(mark, kind)]


def inside(mark, box):
    return box.x < mark.x < box.x + box.width and box.y < mark.y < box.y + box.height


def faces_on(page):
    """What each cut-out face shows, in the order drawn."""
    boxes = [box for box in marks(page, Box) if box.width == box.height == EDGE]
    return [
        next((words.text for words in marks(page, Words) if inside(words, box)), "")
        or str(sum(inside(pip, box) for pip in marks(page, Disc)))
        for box in boxes
    ]


@pytest.mark.parametrize(
    ("board", "paper", "sizes"),
    [
        (STANDARD, "A4", [(297, 210), (210, 297)]),
        (Board(6, 12), "A4", [(210, 297), (210, 297)]),
        (SMALL, "letter", [(279, 216), (216, 279)]),
    ],
)
def test_the_page_is_turned_to_suit_the_board(board, paper, sizes):
    assert page_sizes(board_pdf(board, paper)) == sizes


@pytest.mark.parametrize("board", [STANDARD, SMALL])
def test_numbers_are_where_the_rules_put_them_and_tokens_fit(board):
    page, pieces = board_pages(board, A4)
    side = square_side(board, page.paper)
    squares = [box for box in marks(page, Box) if box.width == box.height == side]
    found = {w.text: box for w in marks(page, Words) for box in squares if inside(w, box)}
    assert set(found) == {*map(str, range(1, board.home)), "Home"}
    for square in range(1, board.sea + 1):
        box, first = found[str(square)], found["1"]
        place = ((first.y - box.y) / side, (box.x - first.x) / side)
        assert place == pytest.approx((board.row(square), board.column(square)))
        has_tree = any(inside(disc, box) and disc.pen.fill for disc in marks(page, Disc))
        assert has_tree == board.is_island(square)
    tokens = [box.width for box in marks(pieces, Box) if box.pen == CUT]
    assert len(tokens) == 8
    assert all(15 <= token < side for token in tokens)


def test_the_nets_have_the_games_faces_and_seven_tabs_each():
    _, pieces = board_pages(STANDARD, A4)
    faces = faces_on(pieces)
    assert sorted(faces[:6]) == list("123456")
    assert Counter(faces[6:12]) == {"fair": 4, "ideal": 1, "stormy": 1}
    assert sorted(faces[12:]) == list("112233")
    assert sum(tab.pen.fill == TINT for tab in marks(pieces, Stroke)) == 3 * 7


def test_dice_that_are_no_cube_become_cards_with_the_same_chances():
    board = Board(dice=ODD_DICE)
    faces = faces_on(board_pages(board, A4)[1])
    dice = (ODD_DICE.movement, ODD_DICE.condition, ODD_DICE.rows)
    for die, cut in zip(dice, (faces[:4], faces[4:9], faces[9:]), strict=True):
        chances = {face: Fraction(n, len(cut)) for face, n in Counter(cut).items()}
        assert chances == {str(face): chance for face, chance in die.distribution.items()}
    assert "No cube has these chances" in page_texts(board_pdf(board))[1]


@pytest.mark.parametrize(
    "board",
    [
        Board(3, 2, [1], fjord=9),
        Board(10, 6, [1, 60], fjord=1, dice=ODD_DICE),
        Board(14, 12, [100], fjord=20, dice=Dice(Die(100))),
    ],
)
def test_unusual_boards_are_tidy(board):
    assert faults_of(board_pdf(board, "Letter")) == []


def test_every_size_that_the_designer_offers_can_be_printed():
    for columns, rows, fjord, paper in product(*SIZES.values(), PAPERS):
        assert square_side(Board(columns, rows, fjord=fjord), paper) >= SMALLEST_SQUARE


def test_the_board_file_in_the_manual_is_the_small_board():
    manual = (Path(__file__).parents[2] / "docs/authors/reference.md").read_text(encoding="utf-8")
    assert read_board(manual.split("```json")[1].split("```")[0]) == SMALL


def test_a_board_too_large_to_play_on_is_refused():
    with pytest.raises(ValueError, match="too large for one A4 page"):
        board_pdf(Board(50, 50))
