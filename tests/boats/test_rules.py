"""Each rule and ruling of Boats, played with given faces."""

from collections import Counter

import numpy as np
import pytest

from dicekit import Die
from dicekit.boats import STANDARD, Board, Dice, Race, events
from tests.game.support import NAMES, refused, view

# Its Movement die reaches any square in one roll, and its 0 lets a boat pass its turn.
LONG_DIE = Dice(movement=Die(range(60)))


def race_at(*squares, islands=STANDARD.islands, fjord=6, **settings):
    """A race on a 10 by 5 board, with Red to play. Boats that start together are sharing."""
    race = Race(NAMES[: len(squares)], Board(10, 5, islands, fjord, LONG_DIE), **settings)
    for square in squares:
        sail(race, square)
        if race.prompt.options:
            race.choose("share")
    assert at(race) == squares
    return race


def at(race):
    return tuple(race.positions.values())


def due(race):
    return race.player, race.prompt.reason


def sail(race, roll):
    """Take a turn in fair weather. Returns what happened after the roll."""
    faces = (roll,) if race.prompt.reason == "fjord" else (roll, "fair", 1)
    return race.roll(*faces)[1:]


def duel(race, call, owners_roll, visitors_roll):
    race.choose(call)
    race.roll(owners_roll)
    return race.roll(visitors_roll)[1:]


def leave_island(race, weather, rows):
    assert race.prompt.reason == "island"
    race.roll(weather)
    return race.roll(rows)[1:]


def test_rule_boats_start_beside_the_board_and_sail_in_the_agreed_order():
    race = Race(["Blue", "Red", "Green"])
    assert race.positions == {"Blue": 0, "Red": 0, "Green": 0}
    assert [sail(race, roll)[0].player for roll in (1, 2, 3, 4)] == ["Blue", "Red", "Green", "Blue"]


def test_ruling_one_player_may_sail_alone():
    race = Race(["Red"])
    race.roll(1, "ideal", 3)
    race.roll(1, "ideal", 1)
    race.roll(6)
    assert (at(race), race.winner) == ((57,), "Red")


def test_rule_a_turn_at_sea_rolls_movement_condition_and_weather_movement():
    movement, condition, rows = Race(["Red"]).prompt.dice
    assert (movement, rows) == (Die(6), Die(3))
    assert Counter(condition.faces) == {"fair": 4, "ideal": 1, "stormy": 1}


def test_rule_fair_weather_does_nothing():
    assert Race(["Red"]).roll(4, "fair", 3)[1:] == (events.Sailed("Red", 0, 4),)


def test_rule_a_boat_sails_first_and_is_then_blown():
    happened = race_at(9).roll(3, "ideal", 2)[1:]
    assert happened == (events.Sailed("Red", 9, 12), events.Blown("Red", 12, 32, "ideal", 2))


@pytest.mark.parametrize(
    ("square", "weather", "rows", "end"),
    [
        (3, "ideal", 1, 18),
        (2, "ideal", 2, 22),
        (1, "ideal", 3, 40),
        (10, "ideal", 1, 11),
        (40, "ideal", 1, 41),
        (18, "stormy", 1, 3),
        (50, "stormy", 2, 30),
        (45, "stormy", 3, 16),
    ],
)
def test_rule_ideal_is_up_stormy_is_down_and_ruling_the_column_is_kept(square, weather, rows, end):
    race = race_at(0)
    race.roll(square, weather, rows)
    assert at(race) == (end,)


def test_ruling_only_the_end_of_the_whole_move_is_a_landing():
    race = race_at(4, 5)
    race.roll(1, "ideal", 1)  # by way of Blue's square
    race.roll(2, "ideal", 2)  # by way of the islands on 7 and 14
    assert (at(race), due(race)) == ((16, 27), ("Red", "sea"))


@pytest.mark.parametrize("weather", ["ideal", "stormy"])
def test_ruling_weather_is_ignored_once_the_movement_die_reaches_the_fjord(weather):
    race = race_at(48)
    assert race.roll(4, weather, 2)[1:] == (events.Sailed("Red", 48, 52),)


def test_ruling_a_boat_blown_back_to_its_square_lands_anew_as_the_latest_arrival():
    race = race_at(10, 10)
    assert race.roll(1, "stormy", 1)[-1] == events.Met(owner="Blue", visitor="Red", square=10)


@pytest.mark.parametrize(("square", "rows"), [(4, 1), (15, 2), (15, 3), (30, 3)])
def test_rule_a_storm_off_the_bottom_sends_a_boat_back_to_the_start(square, rows):
    race = race_at(square - 2)
    race.roll(2, "stormy", rows)
    assert at(race) == (0,)


def test_ruling_a_boat_blown_off_sails_again_next_turn_with_any_roll():
    race = race_at(12, 0)
    race.roll(1, "stormy", 3)
    sail(race, 1)
    assert sail(race, 2) == (events.Sailed("Red", 0, 2),)


@pytest.mark.parametrize(("square", "rows"), [*((top, 1) for top in range(41, 51)), (25, 3)])
def test_rule_ideal_weather_off_the_top_from_any_column_reaches_the_fjord(square, rows):
    race = race_at(0)
    race.roll(square, "ideal", rows)
    assert at(race) == (51,)


def test_rule_an_island_is_left_by_the_first_weather_that_is_not_fair():
    race = race_at(4, 0)
    assert sail(race, 3)[-1] == events.Aground("Red", 7)
    for weather in ("fair", "fair", "ideal"):
        assert (due(race), race.prompt.dice) == (("Red", "island"), (Dice().condition,))
        race.roll(weather)
    assert (due(race), race.prompt.dice) == (("Red", "island rows"), (Die(3),))
    race.roll(2)
    assert (at(race), due(race)) == ((27, 0), ("Blue", "sea"))


@pytest.mark.parametrize(
    ("island", "weather", "rows", "end"),
    [(7, "stormy", 1, 0), (29, "stormy", 2, 9), (43, "ideal", 3, 51)],
)
def test_rule_weather_from_an_island_is_like_any_other(island, weather, rows, end):
    race = race_at(0)
    sail(race, island)
    leave_island(race, weather, rows)
    assert at(race) == (end,)


def test_ruling_a_boat_blown_from_island_to_island_does_it_again():
    race = race_at(0, 0)
    race.roll(7, "ideal", 1)
    assert leave_island(race, "stormy", 1)[-1] == events.Aground("Red", 7)
    assert leave_island(race, "ideal", 1)[-1] == events.Aground("Red", 14)
    leave_island(race, "ideal", 2)
    assert (at(race), due(race)) == ((34, 0), ("Blue", "sea"))


def test_rule_a_boat_blown_off_an_island_may_meet_another():
    race = race_at(4, 27)
    sail(race, 3)
    assert leave_island(race, "ideal", 2)[-1] == events.Met("Blue", "Red", 27)


def test_rule_the_owner_decides_whether_to_share():
    race = race_at(2, 5, 0)
    sail(race, 3)
    assert (due(race), race.prompt.options) == (("Blue", "meeting"), ("share", "high", "low"))
    assert race.choose("share") == (events.Shared("Blue", "Red", 5),)
    assert (at(race), due(race), race.meeting) == ((5, 5, 0), ("Blue", "sea"), None)


@pytest.mark.parametrize(
    ("call", "rolls", "squares", "won"),
    [
        ("high", (6, 2), (4, 5), events.DuelWon("Blue", "Red", 6, 2)),
        ("high", (2, 6), (5, 4), events.DuelWon("Red", "Blue", 6, 2)),
        ("low", (2, 6), (4, 5), events.DuelWon("Blue", "Red", 2, 6)),
        ("low", (6, 2), (5, 4), events.DuelWon("Red", "Blue", 2, 6)),
    ],
)
def test_rule_the_owner_calls_high_or_low_and_the_loser_steps_back(call, rolls, squares, won):
    race = race_at(2, 5)
    sail(race, 3)
    assert duel(race, call, *rolls) == (won, events.PushedBack(won.loser, 5, 4))
    assert (at(race), race.meeting) == (squares, None)


def test_ruling_the_owner_has_been_there_longest_and_only_the_owner_is_asked():
    race = race_at(1, 2, 5)
    sail(race, 4)
    race.choose("share")
    sail(race, 3)
    assert due(race) == ("Green", "meeting")
    duel(race, "high", 1, 6)
    assert (at(race), due(race)) == ((5, 5, 4), ("Green", "sea"))


def test_ruling_the_next_longest_there_owns_a_square_that_its_owner_left():
    race = race_at(5, 1, 5, 5)
    sail(race, 1)
    assert sail(race, 4)[-1] == events.Met("Green", "Blue", 5)


def test_ruling_the_owner_rolls_first_and_equal_rolls_are_rolled_again():
    race = race_at(2, 5)
    sail(race, 3)
    assert race.choose("low") == (events.Challenged("Blue", "Red", "low"),)
    for _ in range(2):
        assert (due(race), race.prompt.dice) == (("Blue", "duel"), (LONG_DIE.movement,))
        assert race.meeting.owner_roll is None
        race.roll(4)
        assert (due(race), race.meeting.owner_roll) == (("Red", "duel"), 4)
        assert race.roll(4)[1:] == (events.DuelTied(4),)
    race.roll(1)
    assert race.roll(2)[1].winner == "Blue"


def test_ruling_the_step_back_is_a_landing_even_out_of_turn_island_first_then_a_meeting():
    race = race_at(5, 27, 8)
    sail(race, 3)
    assert duel(race, "high", 1, 6)[-1] == events.Aground("Green", 7)
    assert due(race) == ("Green", "island")
    assert leave_island(race, "ideal", 2)[-1] == events.Met("Blue", "Green", 27)
    race.choose("share")
    assert (at(race), due(race)) == ((8, 27, 27), ("Blue", "sea"))


def test_ruling_one_lost_duel_can_start_a_chain_of_them():
    race = race_at(1, 3, 4, 5)
    sail(race, 4)
    assert duel(race, "high", 1, 6)[-1] == events.Met("Green", "Gold", 4)
    assert duel(race, "low", 1, 6)[-1] == events.Met("Blue", "Gold", 3)
    duel(race, "low", 6, 1)
    assert (at(race), due(race)) == ((5, 2, 4, 3), ("Blue", "sea"))


def test_ruling_a_loser_blown_back_to_the_duels_square_comes_as_a_visitor():
    race = race_at(9, 11, islands=[10])
    sail(race, 2)
    duel(race, "high", 1, 6)
    assert leave_island(race, "ideal", 1)[-1] == events.Met("Red", "Blue", 11)


def test_ruling_back_from_square_one_is_the_start_which_nobody_contests():
    race = race_at(0, 1, 0)
    sail(race, 1)
    assert duel(race, "high", 1, 6)[-1] == events.PushedBack("Blue", 1, 0)
    assert (at(race), due(race)) == ((1, 0, 0), ("Blue", "sea"))


def test_ruling_nobody_contests_home():
    race = race_at(56, 55, 0, play_on=True)
    sail(race, 1)
    sail(race, 2)
    assert (at(race), due(race)) == ((57, 57, 0), ("Green", "sea"))


def test_ruling_fjord_squares_are_contested_and_a_loser_may_be_back_at_sea():
    race = race_at(50, 51)
    sail(race, 1)
    duel(race, "high", 1, 6)
    assert (at(race), due(race)) == ((51, 50), ("Blue", "sea"))


@pytest.mark.parametrize("square", range(51, 57))
def test_rule_only_the_movement_die_is_rolled_in_the_fjord_and_home_takes_the_exact_number(square):
    race = race_at(square)
    assert (due(race), race.prompt.dice) == (("Red", "fjord"), (LONG_DIE.movement,))
    assert sail(race, 58 - square) == (events.Overshot("Red", 58 - square, 57 - square),)
    assert at(race) == (square,)
    assert sail(race, 57 - square)[-1] == events.GotHome("Red", 1)


def test_rule_a_small_roll_moves_a_boat_along_the_fjord():
    assert sail(race_at(51), 3) == (events.Sailed("Red", 51, 54),)


def test_ruling_a_roll_that_is_too_large_is_not_a_landing():
    race = race_at(55, 55, 53)
    sail(race, 6)
    assert due(race) == ("Blue", "fjord")
    sail(race, 1)
    assert sail(race, 2)[-1] == events.Met("Red", "Green", 55)


@pytest.mark.parametrize(("weather", "end"), [("stormy", 32), ("ideal", 51)])
def test_ruling_a_roll_past_a_short_fjord_moves_nothing_but_the_weather_applies(weather, end):
    happened = race_at(49, fjord=2).roll(5, weather, 1)[1:]
    assert happened == (events.Overshot("Red", 5, 4), events.Blown("Red", 49, end, weather, 1))


def test_ruling_a_roll_past_a_short_fjord_in_fair_weather_is_not_a_landing():
    race = race_at(49, 49, fjord=2)
    sail(race, 5)
    assert (at(race), due(race)) == ((49, 49), ("Blue", "sea"))


def test_ruling_the_exact_roll_from_the_sea_passes_a_short_fjord_whatever_the_weather():
    race = race_at(49, fjord=2)
    race.roll(4, "stormy", 3)
    assert (at(race), race.winner) == ((53,), "Red")


@pytest.mark.parametrize("weather", ["ideal", "stormy"])
def test_ruling_weather_never_moves_a_boat_that_is_beside_the_board(weather):
    race = Race(["Red"], Board(columns=1, rows=2, fjord=1))
    assert race.roll(6, weather, 1)[1:] == (events.Overshot("Red", 6, 4),)
    assert at(race) == (0,)


def test_house_rule_a_movement_of_nothing_is_a_landing_only_if_the_weather_moves_the_boat():
    race = race_at(5, 5, 16)
    assert sail(race, 0) == ()
    assert race.roll(0, "ideal", 1)[-1] == events.Met("Green", "Blue", 16)


def test_rule_the_first_boat_home_wins():
    race = race_at(3, 56)
    sail(race, 1)
    sail(race, 1)
    assert (race.winner, race.places, race.prompt) == ("Blue", ["Blue"], None)
    with refused("The game is over, and Blue won.", race):
        race.roll()


def test_rule_the_others_may_play_on_for_the_places():
    race = race_at(54, 56, 55, play_on=True)
    rollers = [race.roll(roll)[0].player for roll in (6, 1, 6, 6, 2, 6, 3)]
    assert rollers == ["Red", "Blue", "Green", "Red", "Green", "Red", "Red"]
    assert (race.winner, race.places, race.prompt) == ("Blue", ["Blue", "Green", "Red"], None)
    assert race.last_events[-1] == events.GotHome("Red", 3)


def test_playing_on_can_be_decided_after_the_win():
    late, early = race_at(54, 56, 55, seed=1), race_at(54, 56, 55, seed=1, play_on=True)
    for race in (late, early):
        sail(race, 6)
        sail(race, 1)
    heard = []
    late.watch(heard.append)
    late.play_on_for_places()
    assert (due(late), heard) == (("Green", "fjord"), [()])
    assert view(late) == view(early)


def test_a_lone_boat_has_no_places_to_play_on_for():
    race = race_at(56)
    sail(race, 1)
    race.play_on_for_places()
    assert (race.prompt, race.places) == (None, ["Red"])


def after_blue_wins_a_duel(**settings):
    race = race_at(1, 5, 2, **settings)
    sail(race, 0)
    sail(race, 0)
    sail(race, 3)
    duel(race, "high", 6, 1)
    return race


def test_rule_the_winner_of_a_duel_may_gloat_and_ruling_it_is_counted():
    race = after_blue_wins_a_duel()
    assert race.may_gloat == ("Blue",)
    assert race.gloat("Blue") == (events.Gloated("Blue", "duel"),)
    assert race.gloats == {"Red": 0, "Blue": 1, "Green": 0}


def test_rule_a_boat_blown_into_the_fjord_may_gloat_but_not_one_that_sailed_in():
    race = race_at(44, 41, 50)
    race.roll(1, "ideal", 1)
    sail(race, 0)
    race.roll(2, "ideal", 1)
    assert race.may_gloat == ("Red",)
    assert race.gloat("Red") == (events.Gloated("Red", "fjord"),)


def test_rule_a_boat_blown_into_the_fjord_from_an_island_may_gloat():
    race = race_at(42)
    sail(race, 1)
    leave_island(race, "ideal", 1)
    assert race.may_gloat == ("Red",)


def test_ruling_there_is_one_gloat_for_each_occasion():
    race = race_at(44, 51)
    race.roll(1, "ideal", 1)
    duel(race, "high", 1, 6)
    assert [race.gloat("Red")[0].occasion for _ in range(2)] == ["duel", "fjord"]
    assert (race.may_gloat, race.gloats["Red"]) == ((), 2)
    with refused("Red has nothing to gloat about", race):
        race.gloat("Red")


def test_ruling_a_gloat_keeps_until_that_players_next_turn():
    race = after_blue_wins_a_duel()
    sail(race, 1)
    assert (race.player, race.may_gloat) == ("Blue", ("Blue",))
    sail(race, 1)
    with refused("Blue has nothing to gloat about", race):
        race.gloat("Blue")


def test_ruling_a_gloat_outlasts_rolls_out_of_turn_and_the_freshest_is_listed_last():
    race = after_blue_wins_a_duel()
    sail(race, 4)
    duel(race, "high", 1, 6)
    assert race.may_gloat == ("Blue", "Red")


def test_ruling_the_dice_take_no_notice_of_gloating():
    proud, modest = after_blue_wins_a_duel(seed=3), after_blue_wins_a_duel(seed=3)
    proud.gloat("Blue")
    assert proud.prompt == modest.prompt
    for _ in range(10):
        assert proud.play_for_computer() == modest.play_for_computer()


def test_undo_takes_a_gloat_back_with_the_roll_before_it():
    race = after_blue_wins_a_duel()
    race.gloat("Blue")
    race.undo()
    assert (due(race), race.gloats["Blue"], race.may_gloat) == (("Green", "duel"), 0, ())


def test_gloating_ends_with_the_race():
    race = race_at(44, 56)
    race.roll(1, "ideal", 1)
    sail(race, 1)
    assert race.may_gloat == ()
    with refused("The game is over", race):
        race.gloat("Red")


@pytest.mark.parametrize("name", ["Grey", "", None, 1, ["Blue"], np.array(["Blue", "Red"])])
def test_only_a_player_may_gloat(name):
    race = after_blue_wins_a_duel()
    with refused("Nobody called", race):
        race.gloat(name)


def test_a_computer_makes_every_choice_about_equally_often():
    board, chosen = Board(columns=2, rows=1), Counter()
    for seed in range(600):
        race = Race(["Red", "Blue"], board, seed=seed)
        sail(race, 1)
        sail(race, 1)
        chosen[getattr(race.play_for_computer()[0], "call", "share")] += 1
    assert set(chosen) == {"share", "high", "low"}
    assert all(160 < times < 240 for times in chosen.values())


@pytest.mark.parametrize(
    ("faces", "words"),
    [
        ((7, "fair", 1), "no face 7. It can show 1 to 6."),
        ((1, "sunny", 1), "It can show fair, ideal or stormy."),
        ((1, "ideal", 4), "no face 4. It can show 1 to 3."),
        (("fair", 1, 1), "no face 'fair'"),
        ((4,), "Red rolls 3 dice now, not 1."),
    ],
)
def test_a_bad_roll_is_refused(faces, words):
    race = Race(["Red"])
    with refused(words, race):
        race.roll(*faces)


def test_numpy_faces_are_read_as_plain_ones():
    race = Race(["Red"])
    race.roll(np.int8(3), np.str_("ideal"), np.uint8(1))
    assert repr(Race.from_json(race.to_json()).positions) == repr(race.positions) == "{'Red': 18}"


@pytest.mark.parametrize("faces", [(), (4,), (4, "fair", 1)])
def test_a_roll_is_refused_when_a_choice_is_due(faces):
    race = race_at(2, 5)
    sail(race, 3)
    with refused("Blue must choose first: share, high or low.", race):
        race.roll(*faces)


@pytest.mark.parametrize("option", ["duel", "", None, True, ["share"]])
def test_a_choice_that_is_not_offered_is_refused(option):
    race = race_at(2, 5)
    sail(race, 3)
    with refused('must be "share", "high" or "low"', race):
        race.choose(option)


def test_a_choice_is_refused_when_a_roll_is_due():
    race = Race(["Red"])
    with refused("nothing to choose now. Red must roll.", race):
        race.choose("share")


@pytest.mark.parametrize("play_on", [1, "no", None])
def test_playing_on_is_true_or_false(play_on):
    with refused("True or False"):
        Race(["Red"], play_on=play_on)
