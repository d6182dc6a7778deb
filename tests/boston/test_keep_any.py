"""Keep any: its play, its best play, and the computer's."""

from copy import copy
from fractions import Fraction
from itertools import combinations_with_replacement, product

import numpy as np
import pytest

from dicekit import Die, boston
from dicekit.boston import Match, Rules
from dicekit.boston.events import Kept, Scored
from tests.boston import brute_force
from tests.game.support import refused, view

ANY = Rules(keep="any")
# With five sides, and with -2, 0, 2, a die can be just as good as rolling it again.
SMALL = [
    Rules(count, Die(faces), "any")
    for count, faces in [(3, 6), (3, 5), (4, [-2, 0, 2]), (5, [1, 1, 9]), (6, 2), (2, [0, 1, 7, 7])]
]


def after(*moves, rules=ANY, players=("Ana", "Ben"), **settings):
    """Ana starts. A tuple is a roll, and a list is a keep."""
    match = Match(players, rules, seed=1, **settings)
    for player in players:
        match.roll(max(rules.die.faces) if player == "Ana" else min(rules.die.faces))
    for move in moves:
        match.keep(*move) if isinstance(move, list) else match.roll(*move)
    return match


def computer_keeps(match):
    return [event.face for event in match.play_for_computer() if isinstance(event, Kept)]


def test_a_player_keeps_what_they_like_and_the_last_die_keeps_itself():
    match = after((5, 2, 5))
    assert match.prompt.options == ("5", "2", "5 5", "5 2", "5 5 2")
    assert (match.prompt.reason, match.to_choose_from) == ("keep", (5, 2, 5))
    assert match.keep(2, 5) == (Kept("Ana", 5, (5,)), Kept("Ana", 2, (5, 2)))
    assert (match.to_choose_from, len(match.prompt.dice)) == ((), 1)
    assert match.roll(1)[-1] == Scored("Ana", (5, 2, 1), 8)
    match.roll(4, 4, 4)
    match.keep((4, 4, 4))
    assert match.points == {"Ana": 0, "Ben": 1}


def test_a_keep_can_be_undone():
    match = after((6, 5, 2), [6, 5, 2])
    match.undo()
    assert view(match) == view(after((6, 5, 2)))


@pytest.mark.parametrize("faces", [(), (3,), (6, 6), (6, 5, 2, 2)])
def test_only_dice_just_rolled_can_be_kept(faces):
    match = after((6, 5, 2))
    with refused("which are 6, 5 and 2", match):
        match.keep(*faces)


def test_other_slips_are_refused():
    with refused("Ana must roll"):
        after().keep(6)
    with refused("Ana must choose first"):
        after((6, 5, 2)).roll()
    with refused('must be "add"'):
        Rules(keep="any", scoring="multiply")
    with refused("no choice"):
        boston.best_keep((6, 5, 2), Rules())
    for faces, words in [((), "Give the faces"), ((7, 1), "no face 7"), ((1,) * 4, "3 at most")]:
        with refused(words):
            boston.keep_values(faces)
    with refused("The need must be"):
        boston.best_keep((6, 5), need="17")


def test_the_known_figures():
    scores = boston.score_distribution(ANY)
    assert (scores.mean, scores.total_ways) == (Fraction(13049, 972), 6**6)
    assert boston.score_distribution(Rules(2, keep="any")).mean == Fraction(593, 72)
    assert boston.best_chance(18) == Fraction(163, 3888)
    chooser, other = boston.round_chances(2, [ANY, Rules()])
    figures = [float(scores[18]), chooser.outright, other.outright]
    assert figures == pytest.approx([0.023919753, 0.507402382, 0.383401897], abs=5e-10)
    assert boston.best_keep((6, 5, 2), ANY) == (6, 5)
    assert boston.best_keep((6, 5, 2), ANY, need=17) == (6,)


@pytest.mark.parametrize("rules", SMALL)
def test_scores_and_best_chances_agree_with_brute_force(rules):
    scores, faces = boston.score_distribution(rules), rules.die.faces
    assert dict(scores) == brute_force.score_ways(rules)
    for need in (min(scores), round(scores.mean), max(scores) - 1, max(scores) + 1):
        best = brute_force.best_value(faces, rules.dice_count, 0, need)
        assert boston.best_chance(need, rules) == best


@pytest.mark.parametrize("rules", SMALL[:3])
@pytest.mark.parametrize("need", [None, 3, 14])
def test_every_keep_of_every_roll_agrees_with_brute_force(rules, need):
    faces = rules.die.faces
    for dice in range(1, rules.dice_count + 1):
        for roll in combinations_with_replacement(faces[::-1], dice):
            values = boston.keep_values(roll, rules, need=need)
            assert sorted(one.faces for one in values) == sorted({*brute_force.keeps(roll)})
            for kept, mean, chance in values:
                state = (faces, dice - len(kept), sum(kept))
                assert mean == brute_force.best_value(*state)
                assert chance == (need and brute_force.best_value(*state, need))
            ranks = [(one.chance or 0, one.mean) for one in values]
            assert ranks == sorted(ranks, reverse=True)
            assert boston.best_keep(roll, rules, need=need) == values[0].faces


@pytest.mark.parametrize("rules", SMALL)
def test_simulated_turns_follow_the_exact_scores(rules):
    turns, exact = boston.simulate_scores(40_000, rules, seed=1), boston.score_distribution(rules)
    assert set(turns.tolist()) <= set(exact)
    for score, chance in exact.items():
        error = np.sqrt(float(chance * (1 - chance)) / len(turns))
        assert abs((turns == score).mean() - float(chance)) <= 4.5 * error


def test_match_chances_agree_with_brute_force():
    each = [ANY, Rules()]
    exact = brute_force.match_chances(each, [0, 1], 3)
    assert boston.match_chances([0, 1], each, target=3, exact=True) == exact


def test_live_chances_suppose_the_keep_with_the_best_mean():
    match = after((6, 5, 2), target=2)
    assert match.chances() == after((6, 5, 2), [6, 5], target=2).chances()
    before, rolled = after((6, 1, 1), [6], target=2), []
    for faces in product(range(1, 7), repeat=2):
        later = copy(before)
        later.roll(*faces)
        rolled.append(later.chances()["Ana"])
    assert before.chances()["Ana"] == pytest.approx(np.mean(rolled))


def test_the_computer_plays_for_the_score_that_it_has_to_beat():
    assert computer_keeps(after((6, 5, 2))) == [6, 5]
    assert computer_keeps(after((6, 6, 6), [6, 6, 6], (6, 5, 2))) == [6]
    assert computer_keeps(after((4, 4, 4), [4, 4, 4], (6, 5, 2))) == [6, 5, 2]


def test_with_running_totals_the_computer_plays_for_the_mean_until_the_last_round():
    moves = ((4, 4, 4), [4, 4, 4], (6, 5, 2))
    assert computer_keeps(after(*moves, win_by="rounds", target=2)) == [6, 5]
    assert computer_keeps(after(*moves, win_by="total", target=13)) == [6, 5]
    assert computer_keeps(after(*moves, win_by="total", target=12)) == [6, 5, 2]
    behind = ((6, 6, 6), [6, 6, 6], (4, 4, 4), [4, 4, 4], *moves)
    assert computer_keeps(after(*behind, win_by="rounds", target=2)) == [6]


def test_dice_with_too_many_faces_are_refused_their_odds_but_can_be_played():
    rules = Rules(6, Die(1000), "any")
    for ask in (boston.score_distribution, lambda rules: boston.best_chance(5000, rules)):
        with refused("too many ways"):
            ask(rules)
    assert computer_keeps(after((9, 900, 9, 9, 9, 9), rules=rules)) == [900]
