import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicekit import Die
from dicekit.boats import Board, Dice, Race
from dicekit.boston import Match, Rules
from dicekit.boston.round import Round
from dicekit.game import Prompt
from dicekit.game.save import LARGEST_SAVE
from tests.game.support import assert_is_a_sentence, refused, seeded, view
from tests.support.damage import damaged, places_in

# Teachers keep their saves, so these files must load for ever. Add new ones; never edit them.
SAVES = Path(__file__).parents[1] / "fixtures" / "saves"
SAMPLES = {
    Match: (SAVES / "boston-format-1.json").read_text(encoding="utf-8"),
    Race: (SAVES / "boats-format-1.json").read_text(encoding="utf-8"),
}

both_games = pytest.mark.parametrize("kind", [Match, Race])


def edited(kind, **parts):
    return json.dumps(json.loads(SAMPLES[kind]) | parts)


def real_or_not(game):
    return [event.real for event in game.events if hasattr(event, "real")]


def test_the_sample_match_of_format_1():
    match = Match.from_json(SAMPLES[Match])
    die, order = Die([1, 2, 2, 5, 10]), ("<b>Jo", "Zoë", "李雷")
    assert (match.players, match.seed, match.target) == (("Zoë", "李雷", "<b>Jo"), 2024, 3)
    assert match.rules == Rules(2, die, "lowest", "times last")
    assert match.start_rolls == {"Zoë": (5,), "李雷": (10, 2), "<b>Jo": (10, 5)}
    kept, scores = {"<b>Jo": (5, 2), "Zoë": (2, 5), "李雷": (1, 5)}, (10, 10, 5)
    assert match.rounds == (
        Round(1, False, order, kept, dict(zip(order, scores, strict=True)), ("<b>Jo", "Zoë")),
        Round(2, False, order, {"<b>Jo": (2, 2), "Zoë": (1,)}, {"<b>Jo": 4}),
    )
    assert (match.points, match.winner) == ({"Zoë": 1, "李雷": 0, "<b>Jo": 1}, None)
    assert match.prompt == Prompt("Zoë", "turn", (die,))
    assert real_or_not(match) == [True] * 11 + [False] * 3


def test_the_sample_race_of_format_1():
    race = Race.from_json(SAMPLES[Race])
    dice = Dice(Die(4), Die(["fair", "fair", "ideal", "stormy"]), Die(2))
    assert (race.players, race.seed, race.play_on) == (("Zoë", "ليلى", "$$"), 2024, True)
    assert race.board == Board(4, 3, [6], 3, dice)
    assert (race.positions, race.places) == ({"Zoë": 13, "ليلى": 0, "$$": 4}, [])
    assert (race.gloats, race.may_gloat) == ({"Zoë": 1, "ليلى": 1, "$$": 0}, ())
    assert (race.prompt, race.meeting) == (Prompt("Zoë", "fjord", (Die(4),)), None)
    assert real_or_not(race) == [True] * 11 + [False] * 2
    assert " ".join(type(event).__name__ for event in race.events) == (
        "Rolled Sailed Rolled Sailed Met Challenged Rolled Rolled DuelTied Rolled Rolled DuelWon "
        "PushedBack Gloated Rolled Sailed Met Shared Rolled Sailed Aground Rolled Rolled Rolled "
        "Blown Gloated Rolled Sailed Blown Rolled Sailed"
    )


@both_games
def test_a_sample_is_saved_again_as_it_was(kind):
    assert json.loads(kind.from_json(SAMPLES[kind]).to_json()) == json.loads(SAMPLES[kind])


@both_games
def test_a_save_is_ascii_so_that_no_encoding_can_spoil_a_name(kind):
    assert kind.from_json(SAMPLES[kind]).to_json().isascii()


def test_a_face_recorded_as_the_games_own_is_loaded_as_recorded():
    for face in range(1, 7):
        save = json.loads(Match(["Red", "Blue"], seed=1).to_json()) | {"moves": [{"roll": [face]}]}
        (rolled,) = Match.from_json(json.dumps(save)).events
        assert (rolled.faces, rolled.real) == ((face,), False)


@both_games
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_save_loads_after_an_editor_or_an_upload(kind, encoding):
    tidied = json.dumps(json.loads(SAMPLES[kind]), indent=2, sort_keys=True, ensure_ascii=False)
    data = tidied.replace("\n", "\r\n").encode(encoding)
    for form in (data, bytearray(data), memoryview(data), f"\ufeff{tidied}"):
        assert view(kind.from_json(form)) == view(kind.from_json(SAMPLES[kind]))


@both_games
def test_a_part_that_a_later_release_adds_is_passed_over(kind):
    assert view(kind.from_json(edited(kind, note="Class 3"))) == view(kind.from_json(SAMPLES[kind]))


@pytest.mark.parametrize(
    "text", ["", "Red,Blue", "[]", "null", "{}", b"\xff\x00\xfe", "[" * 10**5, "9" * 5000], ids=len
)
def test_what_is_not_a_save_is_refused(text):
    with refused("This is not a saved game"):
        Race.from_json(text)


@pytest.mark.parametrize("value", [None, 1, {"format": 1}, Path("race.json")])
def test_a_save_must_be_text(value):
    with refused("the text that to_json() gives"):
        Race.from_json(value)


def test_an_oversized_save_is_refused_unread():
    with refused("50 MB at most"):
        Race.from_json(bytes(LARGEST_SAVE + 1))


def test_a_save_of_the_other_game_says_so():
    with refused("not a saved game of Boats: it says 'Going to Boston'"):
        Race.from_json(SAMPLES[Match])


@pytest.mark.parametrize(
    ("parts", "words"),
    [
        ({"format": 3}, "Update dicekit"),
        ({"format": 2}, '"win_by" is missing'),
        ({"format": True}, "format number"),
        ({"game": None}, "does not say which game"),
        ({"seed": None}, 'Its "seed" is missing.'),
        ({"players": ["Red", "Red"]}, "Two players are called Red"),
        ({"moves": {}}, "not a list"),
        ({"moves": [{"real": [5]}, {"real": [7]}]}, "Move 2 cannot be played. This die has no"),
        ({"moves": [{"roll": []}]}, "rolls 1 die now, not 0"),
        ({"moves": [{"roll": [5], "real": [5]}]}, "is not a move"),
        ({"moves": [{"gloat": "Zoë"}]}, "no gloating in Going to Boston"),
    ],
)
def test_a_damaged_save_says_what_is_wrong(parts, words):
    with refused(words):
        Match.from_json(edited(Match, **parts))


@both_games
def test_no_default_stands_in_for_a_missing_part(kind):
    save = json.loads(SAMPLES[kind])
    for parent, key in places_in(save):
        if isinstance(parent, dict):
            value = parent.pop(key)
            with refused("saved game"):
                kind.from_json(json.dumps(save))
            parent[key] = value


def assert_refused_or_playable(kind, text):
    try:
        game = kind.from_json(text)
    except ValueError as error:
        assert_is_a_sentence(error)
        return
    for _ in range(10):
        if game.prompt:
            game.play_for_computer()
    assert view(kind.from_json(game.to_json())) == view(game)


@both_games
@seeded(300)
@given(data=st.data())
def test_a_save_with_damaged_parts_is_refused_or_playable(kind, data):
    assert_refused_or_playable(kind, damaged(SAMPLES[kind], data))


@both_games
@pytest.mark.parametrize("value", [None, True, -1, 0, 10**40, 1.0, float("inf"), "1", [], [[]], {}])
def test_a_save_with_any_one_part_replaced_is_refused_or_playable(kind, value):
    save = json.loads(SAMPLES[kind])
    for parent, key in places_in(save):
        was, parent[key] = parent[key], value
        assert_refused_or_playable(kind, json.dumps(save))
        parent[key] = was


@both_games
@seeded(200)
@given(start=st.integers(0, 700), length=st.integers(0, 20), patch=st.binary(max_size=3))
def test_a_save_with_damaged_bytes_is_refused_or_playable(kind, start, length, patch):
    data = SAMPLES[kind].encode()
    assert_refused_or_playable(kind, data[:start] + patch + data[start + length :])


@both_games
def test_a_save_cut_short_anywhere_is_refused(kind):
    text = SAMPLES[kind].strip()
    for length in range(len(text)):
        with refused("cut short"):
            kind.from_json(text[:length])
