"""The published figures of Boats, cases worked by hand, and what the odds refuse."""

from fractions import Fraction

import numpy as np
import pytest

from dicekit import Die, Distribution, boats
from dicekit.boats import SMALL, STANDARD, Board, Dice, Race, arrivals, caches, turns
from tests.game.support import refused

BY_TURNS = [boats.position_after, boats.home_by, boats.home_on_each_turn]
BY_START = [
    boats.turn_outcomes,
    boats.expected_turns,
    *(lambda *board, ask=ask, **start: ask(3, *board, **start) for ask in BY_TURNS),
]
BY_BOARD = [*BY_START, boats.expected_turns_by_square, lambda *b: boats.race_chances([0, 9], *b)]


@pytest.fixture
def cold():
    caches.clear_caches()
    yield
    caches.clear_caches()


@pytest.mark.parametrize("square", range(51, 57))
def test_expected_turns_from_any_fjord_square_are_exactly_six(square):
    assert boats.expected_turns(STANDARD, start=square, exact=True) == 6


@pytest.mark.parametrize("exact", [False, True])
def test_expected_turns_for_a_lone_boat(exact):
    assert f"{float(boats.expected_turns(STANDARD, exact=exact)):.9f}" == "17.190998963"


@pytest.mark.parametrize("exact", [False, True])
def test_a_lone_boat_is_home_within_ten_turns(exact):
    assert f"{float(boats.home_by(10, STANDARD, exact=exact)):.6f}" == "0.255254"


def test_the_first_of_two_boats_wins_when_all_share():
    # When both refuse, the figure is simulated: see test_simulate_races.py.
    assert f"{boats.race_chances([0, 0], STANDARD)[0]:.9f}" == "0.518245336"
    assert f"{Race(['Red', 'Blue']).chances()['Red']:.9f}" == "0.518245336"


def test_two_islands_pass_a_boat_to_and_fro():
    # From 1, half fall to 0, and a quarter come back by way of 2: p = 1/2 + p/4.
    board = Board(columns=1, rows=3, islands=[1, 2], fjord=1, dice=Dice(Die([1]), rows=Die(1)))
    assert boats.position_after(0, board, start=1) == Distribution({0: 2, 3: 1})
    assert boats.position_after(0, board, start=2) == Distribution({0: 1, 3: 2})


@pytest.mark.parametrize("island", [1, 17, 40])
def test_a_column_of_islands_is_a_gamblers_ruin(island):
    board = Board(columns=1, rows=41, islands=range(1, 41), dice=Dice(rows=Die(1)))
    assert boats.position_after(0, board, start=island)[41] == Fraction(island, 41)


def test_the_ways_count_only_the_dice_that_are_rolled():
    assert boats.turn_outcomes(start=55).ways == {55: 4, 56: 1, 57: 1}
    assert boats.turn_outcomes(Board(), start=47).total_ways == 6 * 6 * 3


def test_a_boat_that_is_home_stays_there():
    assert boats.turn_outcomes(start=57) == boats.position_after(9, start=57) == {57: 1}
    assert boats.expected_turns(start=57) == boats.expected_turns_by_square()[57] == 0
    assert boats.home_on_each_turn(2, start=57) == [1, 0, 0]
    assert boats.race_chances([56, 57, 0]) == [0, 1, 0]
    assert boats.race_chances([12]) == [1]


@pytest.mark.parametrize("count", [2, 3, 200])
def test_boats_in_the_fjord_take_turns_at_one_chance_in_six(count):
    shares = (5 / 6) ** np.arange(count)
    assert boats.race_chances([53] * count) == pytest.approx(shares / shares.sum(), abs=1e-12)


def test_a_race_with_no_luck_in_it():
    board = Board(columns=10, rows=5, dice=Dice(Die([1]), Die(["fair"])))
    assert boats.race_chances([0, 0], board) == [1, 0]
    assert boats.race_chances([0, 1, 1], board) == [0, 1, 0]
    assert boats.home_on_each_turn(59, board) == [0] * 57 + [1, 0, 0]


def test_a_voyage_of_many_millions_of_turns_is_a_toss_up():
    board = Board(columns=10, rows=10, dice=Dice(condition=Die(["fair", "stormy", "stormy"])))
    assert boats.expected_turns(board) > 10**7
    assert boats.race_chances([0, 0], board) == pytest.approx([0.5, 0.5], abs=1e-7)


def test_the_answers_agree_with_each_other_on_500_squares():
    board = Board(columns=25, rows=20, islands=range(7, 500, 8))
    each = np.array(boats.home_on_each_turn(4_000, board))
    assert boats.expected_turns(board) == pytest.approx(each @ np.arange(4_001), rel=1e-10)
    assert boats.home_by(100, board) == pytest.approx(each[:101].sum(), rel=1e-10)
    first_wins = (1 + each @ each) / 2  # Equal voyages go to the first boat.
    assert boats.race_chances([0, 0], board)[0] == pytest.approx(first_wins, abs=1e-10)


@pytest.mark.parametrize("ask", BY_BOARD)
def test_the_board_is_optional_and_checked(ask):
    assert ask() == ask(None) == ask(STANDARD) != ask(SMALL)
    with refused("The board must be made like"):
        ask("small")


@pytest.mark.parametrize("ask", BY_START)
def test_the_start_must_be_a_square(ask):
    for start in (-1, 28, 1.5, "3", True, None):
        with refused("The starting square must be a whole number from 0 to 27"):
            ask(SMALL, start=start)


@pytest.mark.parametrize("ask", BY_TURNS)
def test_the_turns_must_be_a_whole_number(ask):
    for count in (-1, 1.5, "3", True, SMALL, 10**18 + 1):
        with refused("The number of turns must be a whole number"):
            ask(count)


@pytest.mark.parametrize(
    ("positions", "sentence"),
    [
        ([], "at least one boat"),
        (2, "as a list"),
        ({"Red": 0}, "as a list"),
        ({0, 3}, "need an order"),
        ([0, 58], "from 0 to 57"),
        ([57, 57], "Several boats are home"),
        ([0] * 201, "200 at most"),
    ],
)
def test_bad_positions_are_refused(positions, sentence):
    with refused(sentence):
        boats.race_chances(positions)


def test_far_ahead_there_are_decimals_but_no_fractions():
    assert boats.home_by(10**18) == 1
    assert 0 < 1 - boats.position_after(500)[57] < 1e-15
    assert len(boats.home_on_each_turn(100_000)) == 100_001
    with refused("from 0 to 100,000"):
        boats.home_on_each_turn(100_001)
    with refused("too far ahead"):
        boats.position_after(1_000)


def test_huge_dice_on_a_huge_board_are_refused():
    with refused("too much work"):
        boats.expected_turns(Board(25, 50, dice=Dice(Die(100), rows=Die(40))))


@pytest.mark.parametrize(
    ("module", "limit", "sentence"),
    [
        (turns, "MOST_WORK", "too much work"),
        (arrivals, "MOST_TURNS", "takes too long"),
        (arrivals, "MOST_CELLS", "takes too long"),
        (arrivals, "MOST_WORK", "takes too long"),
    ],
)
def test_a_refusal_is_remembered_and_the_race_goes_on(cold, module, limit, sentence):
    race = Race(["Red", "Blue"])
    with pytest.MonkeyPatch.context() as patch, refused(sentence):
        patch.setattr(module, limit, 40)
        race.chances()
    race.roll(3, "fair", 1)
    with refused(sentence):
        race.chances()
    caches.clear_caches()
    assert list(race.chances().values())[::-1] == pytest.approx(boats.race_chances([0, 3]))
