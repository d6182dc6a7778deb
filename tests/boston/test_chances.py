"""`Match.chances` at every moment of a match."""

import random
from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicekit import Die
from dicekit.boston import Match, Rules, match_chances
from tests.boston import brute_force
from tests.game.support import NAMES, finish, seeded


def after_the_next_roll(match):
    """The mean of the chances, over every way that the next dice can fall."""
    rolls = Counter(tuple(sorted(roll)) for roll in product(*(d.faces for d in match.prompt.dice)))
    mean = dict.fromkeys(match.players, 0)
    for roll, ways in rolls.items():
        match.roll(*roll)
        for player, chance in match.chances().items():
            mean[player] += chance * ways / rolls.total()
        match.undo()
    return mean


def play_checking_each_roll(match, most_rolls=45):
    """Chances that are fair over every roll, and end as the result, are the true chances."""
    moments = set()
    for _ in range(most_rolls):
        if match.prompt:
            moments.add((match.prompt.reason, len(match.prompt.dice)))
            assert match.chances() == pytest.approx(after_the_next_roll(match), abs=1e-12)
            assert not match.chances_are_estimated
            match.roll()
    if match.winner:
        assert match.chances() == {one: float(one == match.winner) for one in match.players}
    return moments


@seeded(15)
@given(brute_force.small_rules(3, 3), st.integers(2, 4), st.integers(1, 2), st.integers(0, 999))
def test_chances_are_a_martingale_under_house_rules(rules, players, target, seed):
    play_checking_each_roll(Match(NAMES[:players], rules, target=target, seed=seed))


def test_chances_are_a_martingale_in_a_traditional_match():
    match = Match(NAMES[:2], target=2, seed=1)
    play_checking_each_roll(match)
    assert match.winner


def test_chances_are_a_martingale_through_tied_starts_and_repeated_play_offs():
    moments, longest = set(), 0
    for seed in range(12):
        match = Match(NAMES, Rules(2, Die(2)), target=1, seed=seed)
        moments |= play_checking_each_roll(match)
        longest = max(longest, match.rounds[-1].number)
    assert moments == {("start", 1), ("turn", 2), ("turn", 1), ("play-off", 2), ("play-off", 1)}
    assert longest > 1


def test_between_rounds_they_are_the_match_chances():
    match, seen = Match(NAMES[:3], seed=4), set()
    while match.prompt:
        if not match.rounds or not match.rounds[-1].kept:
            seen.add(points := tuple(match.points.values()))
            assert [*match.chances().values()] == pytest.approx(match_chances(points), abs=1e-12)
        match.roll()
    assert len(seen) >= 5


def test_asking_changes_neither_the_match_nor_its_dice():
    asked, luck = Match(NAMES[:2], seed=3), random.getstate()
    while asked.prompt:
        asked.chances()
        asked.roll()
    assert asked.to_json() == finish(Match(NAMES[:2], seed=3)).to_json()
    assert random.getstate() == luck
