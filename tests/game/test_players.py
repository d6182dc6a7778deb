from itertools import count

import numpy as np
import pytest

from dicekit.boats import SMALL, Race
from dicekit.boston import Match
from tests.game.support import finish, refused

ODD_NAMES = ("<b>Jo", "$$", "=1+1", "李雷", "ليلى", "W" * 60, 'O\'Neil "{0}" %s \\', "👩‍🚀", "0")
CROWD = [f"Player {number}" for number in range(200)]

both_games = pytest.mark.parametrize("kind", [Match, Race])


@both_games
def test_odd_names_stay_text_through_a_whole_game_and_its_save(kind):
    game = kind.from_json(finish(kind(ODD_NAMES, seed=1)).to_json())
    assert game.players == ODD_NAMES
    assert game.winner in ODD_NAMES
    assert all(name in repr(game) for name in ODD_NAMES)


@both_games
@pytest.mark.parametrize("make", [tuple, iter, np.array, lambda names: dict.fromkeys(names).keys()])
def test_any_ordered_list_of_names_will_do_and_spaces_around_them_go(kind, make):
    assert repr(kind(make([" Red", "Blue\r\n"])).players) == "('Red', 'Blue')"


@both_games
@pytest.mark.parametrize(
    ("players", "words"),
    [
        ([], "needs at least"),
        ("Red, Blue", "as a list"),
        (2, "as a list"),
        (None, "as a list"),
        (np.array("Red"), "as a list"),
        ({"Red", "Blue"}, "need an order"),
        ([*CROWD, "One more"], "200 at most"),
    ],
)
def test_a_bad_list_of_players_is_refused(kind, players, words):
    with refused(words):
        kind(players)


@both_games
@pytest.mark.parametrize(
    ("names", "words"),
    [
        (["", "  ", "\u00a0", "\u200b", "\ufe0f"], "A name is empty"),
        (["Zoë", "ZOË", " Zoë ", "Zoe\u0308", "Zoë\u200b", "\ufeffZoë"], "Two players are called"),
        ([None, 7, True, b"Red", ["Red"]], "must be text"),
        (["Red\nBlue", "Red\x00", "Red\ud800", "Red\u2028Blue"], "one line of ordinary text"),
        (["W" * 101, "W" * 10**6], "100 letters at most"),
    ],
)
def test_a_bad_name_is_refused(kind, names, words):
    for name in names:
        with refused(words):
            kind(["Zoë", name])


@both_games
def test_endless_players_are_refused_before_any_work(kind):
    numbers = count()
    with refused("200 at most"):
        kind(f"Player {number}" for number in numbers)
    assert next(numbers) == 201


def test_200_play_going_to_boston():
    match = finish(Match(CROWD, target=2, seed=1))
    assert match.points[match.winner] == 2
    assert Match.from_json(match.to_json()).points == match.points


def test_200_sail_for_every_place():
    race = finish(Race(CROWD, SMALL, seed=1, play_on=True))
    assert sorted(race.places) == sorted(CROWD)
    assert Race.from_json(race.to_json()).places == race.places
