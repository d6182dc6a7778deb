import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicekit import Die
from dicekit.boats import SMALL, STANDARD, Board, Dice, Race
from dicekit.boats.board_file import LARGEST_FILE, board_text, read_board
from tests.game.support import assert_is_a_sentence, seeded
from tests.support.damage import damaged

FIRST_FORMAT = (Path(__file__).parents[1] / "fixtures/saves/board-format-1.json").read_text()
WEATHER = Die(["fair"] * 3 + ["ideal"] * 2 + ["stormy"])
OWN = Board(7, 3, [4, 12, 19], 5, Dice(Die([1, 1, 2, 4, 6, 8]), WEATHER, Die([1, 1, 1, 2, 2, 4])))


def edited(old, new):
    assert old in FIRST_FORMAT
    return FIRST_FORMAT.replace(old, new)


@pytest.mark.parametrize("board", [SMALL, STANDARD, OWN, Board(1, 1, fjord=1)])
def test_a_board_comes_back_the_same(board):
    assert read_board(board_text(board)) == board


@pytest.mark.parametrize(
    "text",
    [
        FIRST_FORMAT,
        "\ufeff" + FIRST_FORMAT,
        FIRST_FORMAT.encode("utf-8-sig"),
        FIRST_FORMAT.encode("utf-16"),
        memoryview(FIRST_FORMAT.encode()),
        json.dumps(json.loads(FIRST_FORMAT), indent=2, sort_keys=True).replace("\n", "\r\n"),
    ],
    ids=["plain", "marked text", "marked bytes", "utf-16", "upload", "tidied"],
)
def test_the_first_format_opens_however_an_editor_saved_it(text):
    assert read_board(text) == OWN


REFUSALS = {
    "cut short. Reading stopped at line 1": FIRST_FORMAT[:-20],
    "or it is damaged": b"%PDF-1.4\xff\xfe",
    "damaged or cut": "[" * 100_000,
    "not a board file. Choose one": "[1, 2]",
    "the board designer saved": edited("dicekit board", "chess board"),
    "a saved game, not a board": Race(["Red"]).to_json(),
    '"format" must be a whole number such as 1, not True': edited('"format": 1', '"format": true'),
    "A newer dicekit": edited('"format": 1', '"format": 2'),
    '"fjord" is missing': edited('"fjord": 5, ', ""),
    "gives 'fjord' twice": edited('"fjord": 5', '"fjord": 5, "fjord": 2'),
    "from 1 to 21, not 99": edited("19]", "99]"),
    "give the Movement die a 1": edited("[1, 1, 2, 4, 6, 8]", "[2, 4]"),
    "1 MB at most": " " * (LARGEST_FILE + 1),
    "not None": None,
}


@pytest.mark.parametrize("reason", REFUSALS)
def test_a_refusal_says_why(reason):
    with pytest.raises(ValueError, match=reason):
        read_board(REFUSALS[reason])


@seeded(300)
@given(data=st.data())
def test_a_damaged_board_is_refused_or_can_be_sailed(data):
    try:
        board = read_board(damaged(FIRST_FORMAT, data))
    except ValueError as error:
        assert_is_a_sentence(error)
    else:
        assert read_board(board_text(board)) == board
        assert Race(["Red"], board).roll()
