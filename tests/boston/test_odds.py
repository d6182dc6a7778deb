"""The chances of a round and of a match, between rounds."""

from fractions import Fraction
from functools import partial
from itertools import count

import icepool
import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from dicekit import Die
from dicekit.boston import Rules, match_chances, round_chances
from tests.boston import brute_force
from tests.game.support import refused, seeded

close = partial(pytest.approx, abs=1e-12)
tiny = brute_force.small_rules(3, 3)
tables = st.lists(tiny, min_size=2, max_size=3) | st.builds(
    lambda rules, players: [rules] * players, tiny, st.integers(2, 4)
)
COIN = Rules(2, Die(2))
FIVE = [COIN, Rules(2, Die(3)), COIN, Rules(2, Die(3), "lowest"), Rules(2, Die([0, 3]))]
SEATS_POINTS = st.lists(st.integers(0, 3), min_size=5, max_size=5)


def test_two_players_tie_a_round():
    assert [own.tie for own in round_chances(exact=True)] == [Fraction(20121601, 181398528)] * 2


@pytest.mark.parametrize("exact", [False, True])
def test_leading_1_0_in_a_match_to_5(exact):
    assert f"{float(match_chances([1, 0], target=5, exact=exact)[0]):.9f}" == "0.652691136"


@pytest.mark.parametrize("exact", [False, True])
def test_at_4_4_and_2_in_a_match_to_5(exact):
    chances = [f"{float(own):.9f}" for own in match_chances([4, 4, 2], exact=exact)]
    assert chances == ["0.487028748", "0.487028748", "0.025942503"]


@seeded(40)
@given(tables)
@example(FIVE)
def test_a_round_agrees_with_brute_force(each):
    seats = tuple(range(len(each)))
    ends = brute_force.round_winners(tuple(each), seats)
    exact, floats = (round_chances(len(each), each, exact=exact) for exact in (True, False))
    for seat in seats:
        tie = sum(chance for won, chance in ends.items() if seat in won and len(won) > 1)
        outright = ends.get((seat,), 0)
        assert exact[seat] == (outright + tie, outright, tie)
        assert floats[seat] == close(tuple(map(float, exact[seat])))


def test_a_round_of_200_players():
    ways, lower, point = brute_force.score_ways(Rules()), 0, 0
    for score in sorted(ways):
        lower += ways[score]
        point += Fraction(ways[score] * lower**199, 46_656**200)
    assert {own.point for own in round_chances(200, exact=True)} == {point}
    assert round_chances(200)[-1].point == close(float(point))


@seeded(50)
@given(tables, SEATS_POINTS, st.integers(1, 4))
@example(FIVE, [1, 0, 1, 1, 0], 2)
@example(FIVE, [2, 3, 0, 2, 2], 2)
def test_a_match_agrees_with_brute_force(each, points, target):
    points = points[: len(each)]
    right = brute_force.match_chances(each, points, target)
    exact = match_chances(points, each, target=target, exact=True)
    assert exact == right
    assert {type(own) for own in exact} == {Fraction}
    assert match_chances(points, each, target=target) == close([float(own) for own in right])


@seeded(15)
@given(tiny, tiny, st.integers(0, 2))
def test_a_match_with_a_die_each_agrees_with_icepool(first, second, lead):
    scores = [icepool.Die(brute_force.score_ways(own)) for own in (first, second)]
    gains = icepool.map(lambda ours, theirs: (int(ours >= theirs), int(theirs >= ours)), *scores)

    def play(ours, theirs):
        if ours == theirs == 3:
            return gains.reroll([(1, 1)], depth="inf").map(lambda a, b: (2 + a, 2 + b))
        if 3 in (ours, theirs):
            return ours, theirs
        return gains.map(lambda a, b: (ours + a, theirs + b))

    ends = icepool.Die([(lead, 0)]).map(play, repeat=6)
    right = ends.map(lambda ours, theirs: ours > theirs).probability(True)
    assert match_chances([lead, 0], [first, second], target=3, exact=True) == [right, 1 - right]


def test_dice_that_almost_always_tie_still_give_the_right_play_off():
    each = [Rules(2, Die([1] * 99 + [0]), "lowest"), Rules(2, Die([1] * 49 + [0]))]
    right = [float(own) for own in brute_force.match_chances(each, [0, 0], 2)]
    assert match_chances([0, 0], each, target=2) == close(right)


def test_equal_players_have_the_very_same_chance():
    chances = match_chances(np.array([1, 3, 1, 3, 1]), target=np.int64(6))
    assert len(set(chances)) == 2
    assert sum(chances) == close(1)


@pytest.mark.parametrize(("players", "target"), [(3, 46), (4, 16), (5, 8)])
def test_the_longest_exact_matches_that_the_manual_promises(players, target):
    chances = match_chances([0] * players, target=target, exact=True)
    assert chances == [Fraction(1, players)] * players
    with refused("too long to work out"):
        match_chances([0] * players, target=target + 1, exact=True)


def test_two_players_are_exact_to_the_highest_target():
    assert match_chances([0, 0], target=100, exact=True) == [Fraction(1, 2)] * 2


@pytest.mark.parametrize("ask", [round_chances, partial(match_chances, [0, 0])])
def test_exact_must_be_true_or_false(ask):
    with pytest.raises(ValueError, match="exact must be True or False, not 'no'"):
        ask(exact="no")


def products(sides):
    return Rules(2, Die(sides), scoring="multiply")


REFUSALS = [
    ("at least 2 players", lambda: match_chances([1])),
    ("not as a set", lambda: match_chances({1, 0})),
    ("as a list", lambda: match_chances({"Red": 1, "Blue": 0})),
    ("as a list", lambda: match_chances("10")),
    ("200 at most", lambda: match_chances(count())),
    ("from 0 to 1,000", lambda: match_chances([-1, 0])),
    ("from 0 to 1,000", lambda: match_chances([1001, 0])),
    ("from 0 to 1,000", lambda: match_chances([0.5, 0])),
    ("from 1 to 100", lambda: match_chances([0, 0], target=0)),
    ("from 1 to 100", lambda: match_chances([0, 0], target=101)),
    ("each of the 2 players, not for 3", lambda: match_chances([0, 0], [COIN] * 3)),
    ("The rules must be made like", lambda: match_chances([0, 0], [Die(6), Die(8)])),
    ("5 players at most", lambda: match_chances([0] * 6, target=1, exact=True)),
    ("too long to work", lambda: match_chances([0, 0], Rules(6, Die(20)), target=50, exact=True)),
    (
        "too long to work out",
        lambda: match_chances([0] * 5, [*map(products, range(200, 205))], target=1, exact=True),
    ),
    ("from 2 to 200", lambda: round_chances(1)),
    ("from 2 to 200", lambda: round_chances(201)),
    ("too long to work out", lambda: round_chances(200, Rules(6, Die(20)), exact=True)),
    ("too long to work out", lambda: round_chances(200, products(500), exact=True)),
    ("too many scores to compare", lambda: round_chances(200, [*map(products, range(201, 401))])),
    (
        "too many scores to compare",
        lambda: round_chances(7, [Rules(2, Die(sides)) for sides in range(994, 1001)]),
    ),
]


@pytest.mark.parametrize(("words", "ask"), REFUSALS)
def test_a_bad_or_huge_question_is_refused(words, ask):
    with refused(words):
        ask()
