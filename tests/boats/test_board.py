import pickle
from dataclasses import replace
from itertools import count

import numpy as np
import pytest

from dicekit import Die
from dicekit.boats import SMALL, STANDARD, Board, Dice, Race
from tests.game.support import finish, refused


def drawn(board):
    rows = reversed(range(board.rows))
    return [[board.square(row, column) for column in range(board.columns)] for row in rows]


def test_ruling_the_standard_board():
    assert Race(["Red"]).board == STANDARD == Board(10, 5, [7, 14, 23, 29, 36, 43], 6, Dice())


def test_ruling_the_small_board():
    assert Board(5, 4, [8, 14], 6, Dice()) == SMALL


@pytest.mark.parametrize(("board", "first", "home"), [(STANDARD, 51, 57), (SMALL, 21, 27)])
def test_ruling_the_fjord_continues_the_numbers_and_home_is_one_past_it(board, first, home):
    assert [square for square in range(99) if board.in_fjord(square)] == list(range(first, home))
    assert board.home == home


def test_ruling_squares_wind_upwards_from_the_bottom_left():
    assert drawn(SMALL) == [
        [20, 19, 18, 17, 16],
        [11, 12, 13, 14, 15],
        [10, 9, 8, 7, 6],
        [1, 2, 3, 4, 5],
    ]
    assert (SMALL.row(17), SMALL.column(17)) == (3, 3)


def test_a_board_is_an_unchanging_value():
    board = Board(np.int8(5), np.int8(4), np.array([14, 8, 8]))
    assert {board, pickle.loads(pickle.dumps(board)), replace(board)} == {SMALL}
    assert repr(board) == repr(SMALL)
    with pytest.raises(AttributeError):
        board.fjord = 3


@pytest.mark.parametrize(("columns", "rows"), [(50, 50), (2500, 1), (1, 2500)])
def test_a_board_of_2500_squares_can_be_sailed_to_the_end(columns, rows):
    race = finish(Race(["Red"], Board(columns, rows, range(7, 2500, 37)), seed=1))
    assert Race.from_json(race.to_json()).positions == {"Red": 2507}


@pytest.mark.parametrize(("columns", "rows"), [(41, 61), (2500, 2500), (np.int8(100),) * 2])
def test_a_larger_board_is_refused_before_any_work(columns, rows):
    islands = count(1)
    with refused("2,500 squares of sea at most"):
        Board(columns, rows, islands)
    assert next(islands) == 1


@pytest.mark.parametrize("setting", ["columns", "rows", "fjord"])
def test_a_bad_size_is_refused(setting):
    for size in (0, -1, 2501, 10**5000, 5.0, float("inf"), "5", True, None, [5]):
        with refused("must be a whole number from 1 to"):
            Board(**{setting: size})


@pytest.mark.parametrize("island", [0, -1, 51, 57, 7.5, "7", True, None, (1, 2)])
def test_an_island_off_the_board_is_refused(island):
    with refused("An island's square must be a whole number from 1 to 50"):
        Board(islands=[7, island])


@pytest.mark.parametrize("islands", [7, np.array(7), "7, 14", None, count(1)])
def test_islands_that_are_no_list_are_refused(islands):
    with refused("The islands"):
        Board(islands=islands)


@pytest.mark.parametrize(
    ("dice", "words"),
    [
        ({"movement": 6}, "The Movement die must be made like Die(6)"),
        ({"movement": Die([-1, 1])}, "Each face of the Movement die"),
        ({"movement": Die(101)}, "from 0 to 100"),
        ({"rows": Die([0, 1])}, "Each face of the Weather Movement die"),
        ({"rows": None}, "The Weather Movement die must be made like"),
        ({"condition": ["fair"]}, "The Weather Condition die must be made like"),
        ({"condition": Die(["fair", "foggy"])}, '"fair", "ideal" or "stormy"'),
        ({"condition": Die(6)}, '"fair", "ideal" or "stormy"'),
    ],
)
def test_bad_dice_are_refused(dice, words):
    with refused(words):
        Dice(**dice)


def test_dice_or_a_board_of_the_wrong_kind_are_refused():
    with refused("boats.Dice()"):
        Board(dice=Die(6))
    with refused("boats.Board("):
        Race(["Red"], "SMALL")


@pytest.mark.parametrize(
    ("islands", "dice", "words"),
    [
        ([], Dice(movement=Die([2, 4, 6])), "give the Movement die a 1"),
        ([7], Dice(condition=Die(["fair"])), "never leave an island"),
        ([], Dice(condition=Die(["stormy"])), "could never get home"),
        (range(11, 17), Dice(condition=Die(["fair", "stormy"])), "could never get home"),
    ],
)
def test_a_board_on_which_a_boat_could_be_stranded_is_refused(islands, dice, words):
    with refused(words):
        Board(islands=islands, dice=dice)


def test_a_movement_die_that_always_ties_suits_only_a_lone_boat():
    board = Board(dice=Dice(movement=Die(1)))
    assert finish(Race(["Red"], board, seed=1)).winner == "Red"
    with refused("no duel could end"):
        Race(["Red", "Blue"], board)
