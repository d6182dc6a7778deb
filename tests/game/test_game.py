"""What holds for every game, whatever its rules, board and players."""

import copy
import pickle
from itertools import chain, repeat
from unittest.mock import DEFAULT, patch

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicekit.boats import Race, rules
from dicekit.boston import Match
from tests.game.support import (
    any_move,
    finish,
    games,
    lucks,
    play_some,
    refused,
    seeded,
    view,
)

moves = st.integers(0, 60)
NO_FACES = [-9, 1001, 10**5000, 0.5, float("nan"), "", "1", None, True, np.True_, [1], np.ones(2)]


@seeded(150)
@given(games)
def test_every_game_ends_with_a_winner(game):
    finish(game)
    assert game.winner in game.players
    assert game.player is None


@seeded(60)
@given(games, lucks, moves)
def test_undo_retraces_every_step(game, luck, count):
    trail = []
    while game.prompt and len(trail) < count:
        trail.append(view(game))
        play_some(game, luck, 1)
    for before in reversed(trail):
        game.undo()
        assert view(game) == before
    with refused("nothing to undo", game):
        game.undo()


@seeded(60)
@given(games)
def test_the_last_move_of_a_game_can_be_undone_and_made_again(game):
    over = view(finish(game))
    game.undo()
    assert game.prompt is not None
    game.play_for_computer()
    assert view(game) == over


@seeded(100)
@given(games, lucks, moves)
def test_a_game_saved_at_any_point_loads_the_same_and_goes_on_the_same(game, luck, count):
    loaded = type(game).from_json(play_some(game, luck, count).to_json())
    assert view(loaded) == view(game)
    assert view(finish(loaded)) == view(finish(game))


def bad_moves(game, junk):
    dice = game.prompt.dice if game.prompt else ()
    good = [die.faces[0] for die in dice]
    yield lambda: game.roll(*good[:-1], junk)
    yield lambda: game.roll(*good, 1)
    yield lambda: game.choose(junk)
    yield (lambda: game.choose("share")) if dice else game.roll
    for player in game.players if isinstance(game, Race) else ():
        if player not in game.may_gloat:
            yield lambda player=player: game.gloat(player)


@seeded(100)
@given(games, lucks, moves, st.integers(0, len(NO_FACES) - 1))
def test_a_refused_move_changes_nothing_now_or_later(game, luck, count, junk):
    twin, heard = copy.copy(play_some(game, luck, count)), []
    game.watch(heard.append)
    for move in bad_moves(game, NO_FACES[junk]):
        with refused(" ", game):
            move()
    assert heard == []
    assert view(finish(game)) == view(finish(twin))


@seeded(40)
@given(games, lucks)
def test_moves_return_their_events_and_watchers_hear_them(game, luck):
    heard, returned = [], []
    game.watch(heard.append)
    while game.prompt:
        returned.append(any_move(game, luck))
        assert game.last_events == returned[-1]
    assert heard == returned
    assert game.events == tuple(event for events in returned for event in events)


def test_the_last_roll_outlasts_a_choice():
    race = Race(["Red", "Blue"])
    assert race.last_roll == race.last_events == ()
    race.roll(1, "fair", 1)
    rolled = race.roll(1, "fair", 1)
    race.choose("share")
    assert race.last_roll == rolled


def test_a_watcher_hears_once_of_each_move_and_undo_until_it_stops_watching():
    race, heard = Race(["Red"]), []
    race.watch(heard.append)
    race.watch(heard.append)
    rolled = race.roll()
    race.undo()
    race.unwatch(heard.append)
    race.roll()
    assert heard == [rolled, ()]


def test_when_a_watcher_plays_the_others_still_hear_everything_in_order():
    match, heard = Match(["Red", "Blue"], target=100, seed=1), []
    match.watch(lambda _: match.prompt and match.play_for_computer())
    match.watch(heard.extend)
    match.roll()
    assert match.winner is not None
    assert tuple(heard) == match.events


def test_a_watchers_error_is_not_hidden_and_does_not_silence_later_moves():
    race, heard = Race(["Red"]), []

    def faulty(_):
        raise ZeroDivisionError

    race.watch(faulty)
    with pytest.raises(ZeroDivisionError):
        race.roll(1, "fair", 1)
    race.unwatch(faulty)
    race.watch(heard.append)
    assert [race.roll()] == heard


def test_a_watcher_must_be_a_function():
    with refused("must be a function"):
        Race(["Red"]).watch([])


@pytest.mark.parametrize("action", [Race.roll, Race.undo])
def test_the_stop_button_leaves_the_game_as_it_was(action):
    race = Race(["Red"], seed=1)
    race.roll(1, "fair", 1)
    race.roll(1, "fair", 1)
    before = view(race)
    once = chain([KeyboardInterrupt], repeat(DEFAULT))
    stop = patch.object(rules, "after_weather", wraps=rules.after_weather, side_effect=once)
    with stop, pytest.raises(KeyboardInterrupt):
        action(race)
    assert view(race) == before
    assert finish(race).winner == "Red"


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))]
)
@pytest.mark.parametrize("kind", [Match, Race])
def test_a_copy_is_the_same_game_but_plays_apart(kind, clone):
    game = kind(["Red", "Blue"], seed=1)
    game.roll()
    before, twin = view(game), clone(game)
    assert view(twin) == before
    finish(twin)
    assert view(game) == before


def test_changing_what_a_game_shows_does_not_change_the_game():
    match, race = Match(["Red", "Blue"]), Race(["Red"])
    match.points["Red"] = race.positions["Red"] = race.gloats["Red"] = 9
    race.places.append("Red")
    assert (match.points["Red"], race.positions["Red"], race.gloats["Red"]) == (0, 0, 0)
    assert race.winner is None
