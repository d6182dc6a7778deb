import subprocess
import sys
from itertools import product

import numpy as np
import pytest

from dicekit import Die, boats
from dicekit.boats import SMALL, STANDARD, Board, Dice, Race, simulate_lone
from dicekit.boats.simulate import simulate_turns
from dicekit.boats.simulate_moves import moves_on

ODD_DICE = Dice(Die([0, 1, 1, 4]), Die(["fair", "ideal", "stormy", "stormy"]), Die([1, 1, 2]))
ODD = Board(3, 4, islands=[2, 5, 8], fjord=2, dice=ODD_DICE)
HUGE_DICE = Dice(Die([1, 2, 3, 3] * 250), Die(["fair", "ideal", "stormy"] * 333), Die([1, 2] * 500))


def agrees(sample, exact):
    return abs(sample.mean() - exact) < 4 * sample.std() / len(sample) ** 0.5


def test_the_known_figures_of_the_standard_board():
    turns = simulate_turns(400_000, seed=1)
    assert agrees(turns, 17.190998963)
    assert agrees(turns <= 10, 0.255254)


@pytest.mark.parametrize("square", range(51, 57))
def test_every_fjord_square_is_six_turns_from_home(square):
    assert agrees(simulate_turns(20_000, seed=square, start=square), 6)


@pytest.mark.parametrize(
    ("board", "start"),
    [
        (SMALL, 0),
        (STANDARD, 30),
        (STANDARD, 43),  # an island
        (ODD, 0),
        (Board(1, 1, fjord=1), 0),
        (Board(25, 20, islands=range(7, 500, 8)), 0),
        (Board(4, 3, islands=[3, 6], dice=HUGE_DICE), 0),
    ],
)
def test_the_mean_agrees_with_the_exact_odds(board, start):
    turns = simulate_turns(30_000, board, seed=2, start=start)
    assert agrees(turns, boats.expected_turns(board, start=start))


def test_the_tables_put_a_boat_where_a_real_race_does():
    dice, moves = ODD.dice, moves_on(ODD)
    throws = list(product(*(range(sides) for sides in moves.sides)))
    for movement, condition, rows in throws:
        race = Race(["Ana"], ODD)
        race.roll(
            dice.movement.faces[movement], dice.condition.faces[condition], dice.rows.faces[rows]
        )
        assert moves.after(0, movement, condition, rows)[1] == race.positions["Ana"]


def test_throws_on_an_island_are_not_turns():
    dice = Dice(Die([1]), Die(["fair"] * 9 + ["ideal"]), Die([1]))
    # One turn to the island, or past it with the wind, and one out of the fjord.
    assert set(simulate_turns(500, Board(1, 1, [1], fjord=1, dice=dice), seed=1)) == {2}


def test_a_boat_at_home_takes_no_turns():
    assert simulate_turns(3, start=STANDARD.home).tolist() == [0, 0, 0]


def test_voyages_come_in_no_order_and_no_batch_repeats_another():
    turns = simulate_turns(60_000, seed=3)
    for gap in (1, 100, simulate_lone._BATCH):
        assert abs(np.corrcoef(turns[:-gap], turns[gap:])[0, 1]) < 0.02


def test_a_seed_repeats_and_other_seeds_do_not():
    seeds = (1, 1, np.int64(1), -1, 2**32 + 1, 10**37, None, None)
    runs = [tuple(simulate_turns(50, seed=seed)) for seed in seeds]
    assert runs[0] == runs[1] == runs[2]
    assert len(set(runs)) == 6


def test_a_voyage_that_takes_astronomically_long_is_refused():
    stormy = Board(10, 50, dice=Dice(condition=Die(["stormy"] * 5 + ["fair"])))
    with pytest.raises(ValueError, match="not home after 50,000 throws"):
        simulate_turns(10_000_000, stormy, seed=1)


def test_too_much_work_is_refused_with_a_number_that_will_do(monkeypatch):
    monkeypatch.setattr(simulate_lone, "MOST_THROWS", 100_000)
    with pytest.raises(ValueError, match=r"too long to simulate on this board\. Try") as refusal:
        simulate_turns(10_000, seed=1)
    fewer = int(str(refusal.value).split()[-1].strip(".").replace(",", ""))
    assert len(simulate_turns(fewer, seed=2)) == fewer >= 1_000


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        *(({"n": n}, "voyages must be .* 1 to 10,000,000") for n in (0, 2.5, "9", True, 10**7 + 1)),
        *(({"start": start}, "starting square .* 0 to 57") for start in (-1, 58, None)),
        ({"board": "small"}, "The board must be made like"),
        ({"seed": "lucky"}, "The seed must be a whole number"),
    ],
)
def test_bad_arguments(arguments, message):
    with pytest.raises(ValueError, match=message):
        simulate_turns(**{"n": 5} | arguments)


def test_numpy_waits_until_something_is_simulated():
    code = "import sys, dicekit.boats.simulate; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
