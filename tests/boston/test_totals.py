"""Running totals: their play, their odds and their simulation."""

from copy import copy
from itertools import product

import numpy as np
import pytest

from dicekit import Die, boston
from dicekit.boston import Match, Rules
from dicekit.boston.total_estimate import estimated_total_chances
from dicekit.boston.totals import totals_between_rounds
from tests.boston import brute_force
from tests.game.support import finish, refused

COIN, TRIO = Rules(2, Die(2)), Rules(2, Die([1, 1, 3]), "lowest", "multiply")
CHOICE, SIGNED = Rules(2, Die(3), "any"), Rules(2, Die([-2, 0, 3]))
THREE = ["Ana", "Ben", "Cy"]


def scored(match, *scores):
    """Play turns with these scores, in a match that Ana starts."""
    while match.prompt.reason == "start":
        match.roll(6 if match.player == "Ana" else 1)
    for score in scores:
        for dice in (3, 2, 1):
            match.roll(*[(score + dice - 1) // 3] * dice)
    return match


def test_the_round_is_finished_and_the_highest_total_wins():
    match = scored(Match(THREE, target=20, win_by="total"), 12, 10, 3, 8)
    assert (match.totals, match.winner) == ({"Ana": 20, "Ben": 10, "Cy": 3}, None)
    scored(match, 11, 17)
    assert (match.totals, match.winner) == ({"Ana": 20, "Ben": 21, "Cy": 20}, "Ben")
    assert set(match.points.values()) == {0}


def test_only_those_tied_for_highest_play_off_and_it_adds_nothing():
    match = scored(Match(THREE, target=2, win_by="rounds"), 12, 10, 9, 8, 9, 11)
    assert (match.rounds[-1].play_off, match.rounds[-1].players) == (True, ("Ana", "Cy"))
    assert match.chances() == {"Ana": 0.5, "Ben": 0, "Cy": 0.5}
    scored(match, 7, 7, 5, 6)
    assert (match.totals, match.winner) == ({"Ana": 20, "Ben": 19, "Cy": 20}, "Cy")


def test_a_match_for_points_has_totals_too():
    match = scored(Match(THREE), 12, 10, 9, 8)
    assert (match.win_by, match.totals) == ("points", {"Ana": 20, "Ben": 10, "Cy": 9})


def test_each_way_to_win_has_its_usual_target_and_its_limit():
    assert [Match(THREE, win_by=way).target for way in ("points", "total", "rounds")] == [5, 100, 5]
    with refused("from 1 to 10,000"):
        Match(THREE, target=10_001, win_by="total")
    with refused("The number of rounds must be"):
        Match(THREE, target=101, win_by="rounds")
    with refused('"points", "total" or "rounds"'):
        Match(THREE, win_by="totals")


def test_a_total_that_might_never_be_reached_is_refused():
    falling = Rules(2, Die([-1, 1]), "lowest")
    for start in (Match, boston.match_chances):
        with refused("might never reach"):
            start(THREE if start is Match else [0, 0], falling, win_by="total")
    with refused("might never reach"):
        boston.simulate_matches(1, 2, falling, win_by="total")
    assert finish(Match(THREE, falling, win_by="rounds")).winner


@pytest.mark.parametrize(
    ("each", "totals", "win_by", "target"),
    [
        ((COIN, COIN), (0, 3), "total", 22),
        ((COIN,) * 3, (1, 0, 1), "total", 9),
        ((TRIO, CHOICE, COIN), (2, 0, 3), "total", 9),
        ((TRIO, CHOICE, COIN), (9, 9, 3), "total", 9),
        ((Rules(), Rules(keep="any")), (88, 89), "total", 94),
        ((SIGNED, SIGNED), (-1, 2), "rounds", 2),
        ((TRIO, SIGNED, COIN), (0, 4, 1), "rounds", 2),
        ((COIN, COIN), (0, 40), "rounds", 3),
        ((COIN, COIN), (0, 1), "rounds", 6),
    ],
)
def test_chances_agree_with_brute_force(each, totals, win_by, target):
    expected = brute_force.total_chances(each, totals, win_by, target)
    ask = {"target": target, "win_by": win_by}
    assert boston.match_chances(totals, each, exact=True, **ask) == expected
    assert boston.match_chances(totals, each, **ask) == pytest.approx(expected, abs=1e-12)


def test_ties_among_many_players_agree_with_brute_force():
    totals = (0, 1, 1, 0, 2, 1, 0)
    expected = brute_force.total_chances((COIN,) * 7, totals, "rounds", 1)
    chances = boston.match_chances(totals, COIN, target=1, win_by="rounds")
    assert chances == pytest.approx(expected, abs=1e-12)


def test_one_total_reaches_100_in_the_known_number_of_rounds():
    """The simulated rival scores so little that the match lasts until the first player is there."""
    steady = Rules(2, Die([0, 1]))
    rounds = [0.0] * 118
    for total in range(99, -1, -1):
        scores = boston.score_distribution().items()
        rounds[total] = 1 + sum(float(chance) * rounds[total + score] for score, chance in scores)
    assert rounds[0] == pytest.approx(8.214086064, abs=5e-10)
    played = boston.simulate_matches(20_000, 2, [Rules(), steady], win_by="total", seed=1)
    assert played.rounds.mean() == pytest.approx(rounds[0], abs=0.02)


@pytest.mark.parametrize(("win_by", "target"), [("total", 30), ("rounds", 4)])
def test_simulation_and_the_estimate_agree_with_the_computed_chances(win_by, target):
    each = [SIGNED, COIN, TRIO]
    computed = boston.match_chances([0] * 3, each, target=target, win_by=win_by)
    played = boston.simulate_matches(40_000, 3, each, target=target, win_by=win_by, seed=1)
    assert np.bincount(played.winner) / len(played) == pytest.approx(computed, abs=0.01)
    assert win_by == "total" or set(played.rounds.tolist()) == {target}
    standing = totals_between_rounds([0] * 3, each, win_by, target)
    assert estimated_total_chances(standing) == pytest.approx(computed, abs=0.01)


@pytest.mark.parametrize(("win_by", "target"), [("total", 10), ("rounds", 3)])
@pytest.mark.parametrize("rules", [COIN, Rules(2, Die(2), "any")])
def test_a_live_chance_is_the_mean_of_those_after_each_possible_roll(rules, win_by, target):
    match = Match(THREE, rules, target=target, win_by=win_by, seed=5)
    while match.prompt:
        if match.to_choose_from:
            match.keep(boston.best_keep(match.to_choose_from, rules))
            continue
        later = []
        for faces in product(*(die.faces for die in match.prompt.dice)):
            (other := copy(match)).roll(*faces)
            later.append([*other.chances().values()])
        assert [*match.chances().values()] == pytest.approx(np.mean(later, axis=0))
        assert not match.chances_are_estimated
        match.roll()


def test_chances_that_are_too_much_work_are_estimated_or_refused():
    wide = Rules(3, Die([1, 30, 1000]), scoring="multiply")
    match = Match(["Ana", "Ben"], wide, target=2, win_by="rounds", seed=1)
    for faces in [(30,), (1,), (1, 1, 30), (1, 1000), (30,)]:
        match.roll(*faces)
    assert match.chances_are_estimated
    ways = brute_force.score_ways(wide)
    ahead = [
        count * brute_force.total_chances((wide, wide), (900_000, score), "rounds", 1)[0]
        for score, count in ways.items()
    ]
    assert match.chances()["Ana"] == pytest.approx(sum(ahead) / ways.total(), abs=0.01)
    with refused("too long to work out its chances"):
        boston.match_chances([0] * 30, wide, target=100, win_by="rounds")
    with refused("too long to work out"):
        boston.match_chances([0, 0], target=10_000, win_by="total", exact=True)
    with refused("no longest length"):
        boston.match_chances([0, 0], SIGNED, win_by="total", exact=True)


def test_totals_that_would_overflow_are_not_simulated():
    with refused("too large to simulate"):
        huge = Rules(6, Die([999, 1000]), scoring="multiply")
        boston.simulate_matches(1, 2, huge, target=100, win_by="rounds")
