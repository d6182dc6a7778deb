"""Each rule, ruling and house rule of Going to Boston, played with given faces."""

from collections import Counter
from fractions import Fraction
from itertools import count, product

import numpy as np
import pytest

from dicekit import Die
from dicekit.boston import Match, Rules, events
from dicekit.boston.rules import kept_die, score
from tests.game.support import refused

TWO, THREE = ["Red", "Blue"], ["Red", "Blue", "Green"]


def roll_each(match, *faces):
    """Roll single dice, and return who rolled them."""
    return [match.roll(face)[0].player for face in faces]


def started(players=TWO, rules=None, **settings):
    """A match that the first player starts."""
    match = Match(players, rules, **settings)
    faces = match.rules.die.faces
    roll_each(match, max(faces), *[min(faces)] * (len(players) - 1))
    return match


def turns(match, *faces):
    """A turn for each face, with every die showing it. Returns who took them."""
    order = []
    for face in faces:
        order.append(match.player)
        for dice in range(match.rules.dice_count, 0, -1):
            match.roll(*[face] * dice)
    return order


def turn(match, *rolls):
    """Play one turn, and return its row of the scoresheet."""
    player, number = match.player, len(match.rounds) - 1
    for faces in rolls:
        match.roll(*faces)
    return (*match.rounds[number].kept[player], match.rounds[number].scores[player])


def test_rule_two_or_more_play():
    with refused("at least 2 players"):
        Match(["Red"])


def test_rule_three_six_sided_dice():
    assert started().prompt.dice == (Die(6),) * 3


def test_ruling_the_default_target_is_five():
    match = started()
    turns(match, *[6, 1] * 4)
    assert match.winner is None
    turns(match, 6, 1)
    assert (match.winner, match.points) == ("Red", {"Red": 5, "Blue": 0})


def test_rule_each_rolls_one_die_and_the_highest_starts():
    match = Match(THREE)
    assert (match.prompt.reason, match.prompt.dice) == ("start", (Die(6),))
    assert roll_each(match, 2, 5, 3) == THREE
    assert (match.player, match.prompt.reason) == ("Blue", "turn")
    assert match.last_events[1:] == (events.Started("Blue"),)


def test_rule_only_those_tied_for_highest_roll_again_for_the_start():
    match = Match([*THREE, "Gold"])
    roll_each(match, 6, 5, 6, 6)
    assert match.last_events[1:] == (events.StartTied(("Red", "Green", "Gold")),)
    assert roll_each(match, 1, 2, 2) == ["Red", "Green", "Gold"]
    assert roll_each(match, 1, 2) == ["Green", "Gold"]
    assert match.player == "Gold"
    assert match.start_rolls == {"Red": (6, 1), "Blue": (5,), "Green": (6, 2, 1), "Gold": (6, 2, 2)}


def test_rule_a_tie_below_the_highest_is_not_rolled_again():
    match = Match(THREE)
    roll_each(match, 2, 2, 3)
    assert (match.player, match.prompt.reason) == ("Green", "turn")


def test_rule_play_goes_clockwise_from_the_starter_and_ruling_the_list_is_the_seating():
    match = Match(THREE)
    roll_each(match, 1, 6, 5)
    assert turns(match, 1, 2, 3) == ["Blue", "Green", "Red"]


def test_ruling_the_order_holds_for_every_round_whoever_won_the_last():
    match = Match(THREE)
    roll_each(match, 1, 6, 5)
    assert turns(match, 1, 2, 3, 1, 3, 2, 1, 2, 3) == ["Blue", "Green", "Red"] * 3


def test_rule_a_turn_keeps_the_highest_of_three_then_of_two_then_the_last_die():
    assert turn(started(), (3, 5, 6), (4, 4), (2,)) == (6, 4, 2, 12)


def test_rule_only_one_of_equal_highest_dice_is_kept():
    match = started()
    assert match.roll(6, 6, 6)[1:] == (events.Kept("Red", 6, (6,)),)
    assert len(match.prompt.dice) == 2


def test_rule_the_player_never_has_a_choice():
    match = started()
    match.roll(3, 5, 6)
    with refused("nothing to choose", match):
        match.choose("high")


def test_rule_the_highest_score_wins_a_game_point_once_everyone_has_played():
    match = started(THREE)
    turns(match, 2, 6)
    assert (sum(match.points.values()), match.rounds[0].winners) == (0, ())
    turns(match, 4)
    assert match.points == {"Red": 0, "Blue": 1, "Green": 0}
    assert match.last_events[2:] == (
        events.Scored("Green", (4, 4, 4), 12),
        events.RoundWon(("Blue",), 18, play_off=False),
    )


def test_rule_everyone_tied_for_the_highest_score_wins_a_game_point():
    match = started(THREE)
    turns(match, 5, 2, 5)
    assert match.points == {"Red": 1, "Blue": 0, "Green": 1}
    assert match.rounds[0].winners == ("Red", "Green")


def test_rule_the_first_to_the_target_wins():
    match = started(target=2)
    turns(match, 1, 2, 3, 3)
    assert (match.winner, match.prompt, match.player) == ("Blue", None, None)
    assert match.last_events[-1] == events.MatchWon("Blue")


def test_rule_only_those_who_reach_the_target_together_play_one_more_round():
    match = started(THREE, target=1)
    turns(match, 5, 2, 5)
    assert (match.winner, match.prompt.reason) == (None, "play-off")
    assert match.last_events[-1] == events.PlayOff(("Red", "Green"))
    assert turns(match, 1, 2) == ["Red", "Green"]
    assert (match.winner, match.prompt) == ("Green", None)


def test_ruling_a_tied_play_off_is_repeated_among_those_still_tied():
    match = started(THREE, target=1)
    turns(match, 5, 5, 5, 1, 4, 4)
    assert turns(match, 2, 2, 3, 1) == ["Blue", "Green"] * 2
    assert match.winner == "Blue"
    sheet = [(each.number, each.play_off) for each in match.rounds]
    assert sheet == [(1, False), (1, True), (2, True), (3, True)]


def test_ruling_play_offs_add_no_game_points():
    match = started(target=1)
    turns(match, 5, 5, 4, 4, 6, 1)
    assert (match.winner, match.points) == ("Red", {"Red": 1, "Blue": 1})


def test_ruling_the_play_off_keeps_the_order_of_play():
    match = Match(THREE, target=1)
    roll_each(match, 1, 6, 1)
    turns(match, 1, 5, 5)
    assert turns(match, 1, 2) == ["Green", "Red"]


def test_ruling_everyone_who_reached_the_target_is_in_the_play_off():
    match = started([*THREE, "Gold"], target=2)
    turns(match, 6, 6, 6, 1, 4, 4, 4, 4)
    assert match.rounds[-1].players == ("Red", "Blue", "Green")


def test_a_round_that_was_read_does_not_change_afterwards():
    match = started()
    blank = match.rounds[0]
    turns(match, 1, 2)
    assert (blank.kept, blank.scores, blank.winners) == ({}, {}, ())


def test_house_rules_are_off_by_default():
    assert Match(TWO).rules == Rules(dice_count=3, die=Die(6), keep="highest", scoring="add")


@pytest.mark.parametrize("dice", [2, 3, 4, 5, 6])
def test_house_rule_two_to_six_dice(dice):
    rolls = [range(1, left + 1) for left in range(dice, 0, -1)]
    row = turn(started(rules=Rules(dice_count=dice)), *rolls)
    assert row == (*range(dice, 0, -1), dice * (dice + 1) // 2)


@pytest.mark.parametrize("sides", [4, 8, 10, 12, 20])
def test_house_rule_any_die(sides):
    match = started(rules=Rules(die=Die(sides)))
    with refused(f"1 to {sides}", match):
        match.roll(1, 1, sides + 1)
    assert turn(match, (1, sides, 2), (1, 3), (sides,)) == (sides, 3, sides, 2 * sides + 3)


def test_house_rule_chosen_faces_may_be_zero_or_negative():
    match = started(rules=Rules(die=Die([-5, 0, 0, 10])))
    assert turn(match, (-5, 0, -5), (-5, -5), (0,)) == (0, -5, 0, -5)


def test_house_rule_keep_the_lowest():
    assert turn(started(rules=Rules(keep="lowest")), (3, 5, 6), (4, 1), (2,)) == (3, 1, 2, 6)


@pytest.mark.parametrize(
    ("scoring", "two_dice", "four_dice"),
    [("add", 7, 16), ("times last", 10, 28), ("multiply", 10, 180)],
)
def test_house_rule_scoring(scoring, two_dice, four_dice):
    assert turn(started(rules=Rules(2, scoring=scoring)), (5, 1), (2,)) == (5, 2, two_dice)
    row = turn(started(rules=Rules(4, scoring=scoring)), (1, 5, 1, 1), (3, 1, 1), (1, 6), (2,))
    assert row == (5, 3, 6, 2, four_dice)


def test_house_rule_the_roll_for_the_start_uses_the_matchs_die():
    assert Match(TWO, Rules(die=Die(20))).prompt.dice == (Die(20),)


def test_house_rule_the_highest_starts_and_wins_even_when_the_lowest_die_is_kept():
    match = Match(TWO, Rules(keep="lowest"), target=1)
    roll_each(match, 1, 6)
    assert turns(match, 5, 2) == ["Blue", "Red"]
    assert match.winner == "Blue"


def test_all_46656_turns_give_the_known_figures():
    rules = Rules()
    kept = [[kept_die(rules, roll) for roll in product(range(1, 7), repeat=n)] for n in (3, 2, 1)]
    ways = Counter(score(rules, dice) for dice in product(*kept))
    assert (ways[13], ways[18]) == (7259, 1001)
    assert Fraction(sum(ways.elements()), 46656) == Fraction(931, 72)


def test_numpy_settings_neither_overflow_nor_spoil_the_save():
    die = Die(np.array([1, 100], dtype=np.int8))
    rules = Rules(np.int8(6), die, np.str_("lowest"), np.str_("multiply"))
    match = started(rules=rules, target=np.int8(1))
    turns(match, np.int8(100), np.int8(1))
    assert Match.from_json(match.to_json()).rounds[0].scores == {"Red": 10**12, "Blue": 1}
    assert "np." not in repr(rules)


@pytest.mark.parametrize(
    ("setting", "values", "words"),
    [
        ("dice_count", [1, 7, 3.0, "3", True, None, 10**5000], "whole number from 2 to 6"),
        ("die", [6, [1, 2], None, count()], "made like Die(6)"),
        ("die", [Die([1.5, 2]), Die(["a", "b"]), Die([True, False])], "must be a whole number"),
        ("die", [Die([1, 1001]), Die([-1001, 1]), Die([1, 10**5000])], "from -1,000 to 1,000"),
        ("die", [Die(1), Die([4, 4])], "two different faces"),
        ("keep", ["middle", None, max, ["highest"]], '"highest", "lowest" or "any"'),
        ("scoring", ["sum", 0, np.array(["add", "add"])], '"add", "times last" or "multiply"'),
    ],
)
def test_bad_house_rules_are_refused(setting, values, words):
    for value in values:
        with refused(words):
            Rules(**{setting: value})


@pytest.mark.parametrize("target", [0, -1, 101, 2.5, "5", True, None, float("inf")])
def test_a_bad_target_is_refused(target):
    with refused("The target must be a whole number from 1 to 100"):
        Match(TWO, target=target)


@pytest.mark.parametrize("rules", [5, "lowest", {"keep": "lowest"}, Rules])
def test_rules_of_the_wrong_kind_are_refused(rules):
    with refused("boston.Rules("):
        Match(TWO, rules)


@pytest.mark.parametrize(
    ("faces", "words"),
    [
        ((3, 5, 7), "no face 7"),
        ((0, 1, 1), "no face 0"),
        ((1, 1, True), "no face True"),
        ((1, 1, "6"), "no face '6'"),
        ((3, 5), "Red rolls 3 dice now, not 2"),
        ((1, 2, 3, 4), "Red rolls 3 dice now, not 4"),
        (([3, 5, 6],), "not as a list"),
    ],
)
def test_a_bad_roll_is_refused(faces, words):
    match = started()
    with refused(words, match):
        match.roll(*faces)


def test_nothing_can_be_played_once_the_match_is_over():
    match = started(target=1)
    turns(match, 6, 1)
    for move in (match.roll, match.play_for_computer, lambda: match.roll(1, 2, 3)):
        with refused("The game is over, and Red won.", match):
            move()
