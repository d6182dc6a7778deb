"""The game's own dice depend on its seed and its count of rolls, and are fair."""

from collections import Counter
from itertools import pairwise, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicekit.boats import Race
from dicekit.boston import Match
from tests.game.support import any_move, lucks, refused, seeded, seeds

CROWD = [str(number) for number in range(200)]


def own_rolls(game, count):
    return [game.roll()[0].faces for _ in range(count)]


def test_the_dice_of_a_seed_never_change_between_releases():
    # Lessons and saved games count on these. If this fails, mend the dice and not the test.
    assert own_rolls(Match(["Red", "Blue"], seed=1), 8) == [
        (5,),
        (5,),
        (1,),
        (2,),
        (5, 3, 2),
        (5, 6),
        (6,),
        (6, 4, 4),
    ]
    assert own_rolls(Race(["Red"], seed=1), 5) == [
        (5, "fair", 2),
        (5, "ideal", 1),
        (1, "fair", 2),
        (2, "ideal", 2),
        (5, "fair", 1),
    ]


def test_a_computers_choices_for_a_seed_never_change_between_releases():
    race = Race(CROWD[:20], seed=1)
    happened = [race.play_for_computer()[0] for _ in range(60)]
    calls = [getattr(event, "call", "share") for event in happened if hasattr(event, "owner")]
    assert calls[:6] == ["low", "share", "high", "low", "share", "low"]


@seeded(60)
@given(seeds, lucks, st.integers(0, 15))
def test_own_dice_depend_only_on_the_seed_and_the_count_of_rolls(seed, luck, count):
    race, rolls = Race(CROWD[:30], seed=seed), 0
    while rolls < count or race.prompt.reason != "sea":
        rolls += bool(race.prompt.dice)
        any_move(race, luck)
        for player in race.may_gloat:
            race.gloat(player)
    other = Race(["Alone"], seed=seed)
    for _ in range(rolls):
        other.roll(1, "stormy", 1)
    assert own_rolls(race, 1) == own_rolls(other, 1)


def test_undoing_a_roll_does_not_buy_another():
    race = Race(["Red"], seed=5)
    first = race.roll()
    race.undo()
    assert race.roll() == first


def test_a_roll_says_whether_its_dice_were_real():
    race = Race(["Red"])
    assert [race.roll(1, "fair", 1)[0].real, race.roll()[0].real] == [True, False]


def test_a_game_with_no_seed_draws_one_and_keeps_it():
    match = Match(CROWD)
    assert match.seed != Match(CROWD).seed
    assert own_rolls(match, 20) == own_rolls(Match(CROWD, seed=match.seed), 20)


@pytest.mark.parametrize("seed", [0, -1, 10**38 - 1, np.uint64(2**63)])
def test_any_whole_number_is_a_seed(seed):
    assert Race.from_json(Race(["Red"], seed=seed).to_json()).seed == int(seed)


@pytest.mark.parametrize("seed", [1.0, "1", True, [1], 10**39, float("nan")])
def test_a_bad_seed_is_refused(seed):
    with refused("The seed must be a whole number"):
        Race(["Red"], seed=seed)


def assert_fair(outcomes, *dice):
    """Chi-squared, with a bound that fair dice pass all but about once in 10,000 times."""
    seen, ways = Counter(outcomes), Counter(product(*dice))
    expected = {outcome: seen.total() * way / ways.total() for outcome, way in ways.items()}
    surprise = sum((seen[outcome] - times) ** 2 / times for outcome, times in expected.items())
    freedom = len(ways) - 1
    assert set(seen) == set(ways)
    assert surprise < freedom + 5 * (2 * freedom) ** 0.5


def test_dice_rolled_together_are_fair_and_independent():
    weather = ["fair"] * 4 + ["ideal", "stormy"]
    rolls = [own_rolls(Race(["Red"], seed=seed), 1)[0] for seed in range(4000)]
    assert_fair(rolls, range(1, 7), weather, range(1, 4))


def test_one_roll_says_nothing_of_the_next():
    firsts = [faces[0] for faces in own_rolls(Match(CROWD, target=100, seed=1), 8000)]
    assert_fair(list(pairwise(firsts))[::2], range(1, 7), range(1, 7))
