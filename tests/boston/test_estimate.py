"""The chances of matches that are too large to compute."""

import subprocess
import sys

import numpy as np
import pytest

from dicekit import Die
from dicekit.boston import Match, Rules, estimate, match_chances, odds, simulate_matches
from tests.boston import brute_force
from tests.game.support import finish, refused

COIN, OTHER = Rules(2, Die(2)), Rules(2, Die([1, 1, 3]))


def names(players):
    return [f"Player {seat}" for seat in range(players)]


def computed(monkeypatch, ask):
    """The answer from a full table of positions, however large."""
    with monkeypatch.context() as patch:
        patch.setattr(odds, "is_computed", lambda players, reach: True)
        return ask()


@pytest.mark.parametrize(
    ("each", "points"),
    [
        ([COIN] * 6, [1, 0, 0, 1, 0, 0]),
        ([COIN, OTHER] * 3, [1, 1, 0, 0, 0, 1]),
        ([COIN, OTHER] * 3, [2, 2, 2, 0, 1, 1]),
    ],
    ids=["the same dice", "unlike dice", "a play-off"],
)
def test_an_estimate_is_within_a_hundredth_of_brute_force(each, points):
    right = [float(own) for own in brute_force.match_chances(each, points, 2)]
    chances = match_chances(points, each, target=2)
    assert chances == pytest.approx(right, abs=0.01)
    assert sum(chances) == pytest.approx(1)


def test_an_estimate_for_a_class_is_within_a_hundredth_of_rolled_matches():
    each = [Rules(die=Die(8))] + [Rules()] * 29
    won = (simulate_matches(50_000, 30, each, target=2, seed=1).winner == 0).mean()
    assert match_chances([0] * 30, each, target=2)[0] == pytest.approx(won, abs=0.01)


def test_an_estimate_whose_samples_share_matches_is_within_a_hundredth_of_a_plain_sample():
    assert estimate._kept_batch((Rules(),) * 30, 5, 0).shifts > 1
    start, n, dice = [4, 4, 3, 2] + [0] * 26, 100_000, np.random.default_rng(1)
    all_turns = np.array([*brute_force.score_ways(Rules()).elements()], np.int8)
    points, wins = np.tile(np.int8(start), (n, 1)), np.zeros(30)
    while len(points):
        scores = dice.choice(all_turns, points.shape)
        points += scores == scores.max(axis=1, keepdims=True)
        over = points.max(axis=1) == 5
        there, points = points[over] == 5, points[~over]
        wins += (there / there.sum(axis=1, keepdims=True)).sum(axis=0)
    assert match_chances(start) == pytest.approx(wins / n, abs=0.01)


def test_a_long_match_of_few_players_is_within_a_hundredth(monkeypatch):
    def ask():
        return match_chances([6, 3, 0, 0], target=43)

    right = computed(monkeypatch, ask)
    assert ask() != right
    assert ask() == pytest.approx(right, abs=0.01)


def test_estimates_are_within_a_hundredth_at_every_moment(monkeypatch):
    match = Match(names(6), COIN, target=2, seed=2)
    while match.prompt:
        assert match.chances_are_estimated
        assert match.chances() == pytest.approx(computed(monkeypatch, match.chances), abs=0.01)
        match.roll()
    assert match.rounds[-1].play_off


def test_an_estimate_repeats_in_a_new_python():
    code = "from dicekit.boston import match_chances; print(match_chances([2, 1, 0, 0, 0, 0]))"
    printed = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert printed.strip() == str(match_chances([2, 1, 0, 0, 0, 0]))


def test_equal_players_have_equal_estimates():
    assert match_chances([0] * 200, target=1) == [1 / 200] * 200


@pytest.mark.parametrize(
    ("players", "target", "is_estimate"),
    [(3, 100, False), (4, 42, False), (4, 43, True), (5, 20, False), (5, 21, True), (6, 1, True)],
)
def test_a_match_says_when_it_estimates(monkeypatch, players, target, is_estimate):
    asked = []

    def method(name):
        return lambda standing: asked.append(name) or [1.0] * players

    monkeypatch.setattr("dicekit.boston.estimate.estimated_chances", method("estimated"))
    monkeypatch.setattr("dicekit.boston.match_odds.computed_chances", method("computed"))
    match = Match(names(players), target=target)
    match.chances()
    match_chances([0] * players, target=target)
    assert match.chances_are_estimated is is_estimate
    assert asked == ["estimated" if is_estimate else "computed"] * 2


def test_match_chances_are_computed_once_the_points_needed_are_few():
    assert match_chances([99, 98, 98, 97, 97], target=100) == match_chances([4, 3, 3, 2, 2])


def test_a_finished_match_is_no_estimate():
    match = finish(Match(names(6), target=1, seed=1))
    assert (match.chances_are_estimated, match.chances()[match.winner]) == (False, 1)


def test_a_very_long_match_of_unlike_dice_is_refused():
    with refused("too long to estimate"):
        match_chances([0] * 200, [Rules(), Rules(keep="lowest")] * 100, target=100)


def test_unlike_dice_that_hardly_ever_settle_a_play_off_are_refused():
    each = [Rules(2, Die([1] * ones + [0])) for ones in (998, 999)] * 3
    with refused("tie almost every round"):
        match_chances([0] * 6, each, target=1)
