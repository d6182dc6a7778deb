"""The exact chances of a turn's score."""

from fractions import Fraction

import icepool
import pytest
from hypothesis import example, given

from dicekit import Die, boston
from dicekit.boston import Rules
from tests.boston import brute_force
from tests.game.support import house_rules, refused, seeded


def test_the_highest_of_two_dice():
    assert dict(Die(6).highest(2).ways) == {1: 1, 2: 3, 3: 5, 4: 7, 5: 9, 6: 11}


def test_the_highest_of_three_dice():
    assert dict(Die(6).highest(3).ways) == {1: 1, 2: 7, 3: 19, 4: 37, 5: 61, 6: 91}


def test_the_mean_round_score():
    assert boston.score_distribution().mean == Fraction(931, 72)


def test_the_ways_to_score_13_and_18():
    scores = boston.score_distribution()
    assert (scores.ways[13], scores.ways[18], scores.total_ways) == (7_259, 1_001, 46_656)


@seeded(60)
@given(brute_force.small_rules(3, 5) | brute_force.small_rules(4, 2))
@example(Rules())
def test_scores_agree_with_every_way_that_the_dice_can_fall(rules):
    assert dict(boston.score_distribution(rules).ways) == brute_force.score_ways(rules)


@seeded(60)
@given(house_rules())
@example(Rules(6, Die(20)))
@example(Rules(6, Die([-1000, 0, 1000]), "lowest", "times last"))
@example(Rules(6, Die([-1000, 999, 1000]), scoring="multiply"))
@example(Rules(4, Die(range(-20, 21, 2))))  # no odd total can happen
@example(Rules(6, Die([*range(10)] * 100)))  # counts far past 64 bits
def test_scores_agree_with_icepool(rules):
    die = icepool.Die(rules.die.faces)
    *first, last = (getattr(die, rules.keep)(dice) for dice in range(rules.dice_count, 0, -1))
    so_far = first[0]
    for kept in first[1:]:
        so_far = so_far * kept if rules.scoring == "multiply" else so_far + kept
    theirs = so_far + last if rules.scoring == "add" else so_far * last
    assert dict(boston.score_distribution(rules).ways) == dict(theirs.items())


@pytest.mark.parametrize(
    "rules",
    [Rules(6, Die(1000)), Rules(2, Die(1000), scoring="multiply")],
    ids=["too many pairs", "too many scores"],
)
def test_too_many_scores_are_refused_but_can_be_simulated(rules):
    with refused("too many scores to count"):
        boston.score_distribution(rules)
    with refused("too many scores to count"):
        boston.Match(["Red", "Blue"], rules).chances()
    assert len(boston.simulate_scores(10, rules)) == 10


@pytest.mark.parametrize("rules", [3, "add", Die(6), [Rules()]])
def test_what_is_not_rules_is_refused(rules):
    with refused("The rules must be made like"):
        boston.score_distribution(rules)
