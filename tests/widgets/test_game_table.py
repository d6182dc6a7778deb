from pathlib import Path

import pytest
from ipywidgets.widgets.widget import _instances

from dicekit import Die, boats, boston
from dicekit.widgets import BoatsGame, BostonGame
from dicekit.widgets.footer import Footer
from dicekit.widgets.seating import Seating, saved_table
from dicekit.widgets.setup import Setup
from tests.support.panels import act, button, part, parts, text

SEATED_SAVE = Path(__file__).parents[1] / "fixtures" / "saves" / "seated-boats-1.json"


def finish(table):
    while table.game.prompt:
        table.game.play_for_computer()


def test_a_learner_alone_starts_against_the_computer():
    table = BoatsGame()
    act(part(table, Setup), "start")
    assert (table.game.players, table._seating.computers) == (("Red", "Blue"), ("Blue",))


def test_the_form_sets_names_target_and_house_rules():
    table = BostonGame()
    act(part(table, Setup), "add")
    names = {"name-0": " Ana ", "name-1": "Ben", "name-2": "Cy", "computer-2": "on"}
    rules = {"count": "2", "die": "8", "keep": "lowest", "scoring": "multiply"}
    act(part(table, Setup), "start", target="7", dice="real", **names, **rules)
    assert (table.game.players, table.game.target) == (("Ana", "Ben", "Cy"), 7)
    assert table.game.rules == boston.Rules(2, Die(8), "lowest", "multiply")
    assert table._seating == Seating(("Cy",), real_dice=True)


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        ({"name-1": "red"}, "Two players are called"),
        ({"name-1": "  "}, "A name is empty"),
        ({"target": "101"}, "from 1 to 100, not 101"),
        ({"target": "lots"}, "from 1 to 100, not 'lots'"),
    ],
)
def test_a_bad_form_gets_a_message_and_keeps_what_was_typed(fields, complaint):
    table = BostonGame()
    act(part(table, Setup), "start", **fields)
    assert table.game is None
    assert complaint in text(table)
    assert f'value="{next(iter(fields.values()))}"' in part(table, Setup).html


def test_the_form_takes_200_players_and_no_more():
    table = BostonGame([f"Child {n}" for n in range(199)])
    act(part(table, Footer), "set_up")
    act(part(table, Setup), "add")
    act(part(table, Setup), "add")
    assert "200 players at most" in text(table)
    act(part(table, Setup), "start")
    assert len(table.game.players) == 200


def test_a_board_given_in_code_is_offered_by_the_form():
    board = boats.Board(4, 3, [5])
    table = BoatsGame(board=board)
    act(part(table, Setup), "start")
    assert table.game.board == board


def test_the_game_waits_behind_the_form():
    table = BoatsGame(["Red", "Blue"], seed=1)
    button(table, "Roll").click()
    race = table.game
    act(part(table, Footer), "set_up")
    act(part(table, Setup), "open", file=b'{"format": 1, "game": "Bo')
    assert "damaged" in text(table)
    act(part(table, Setup), "back")
    assert table.game is race
    assert not button(table, "Roll").disabled


def test_a_saved_file_of_format_1_opens_with_its_seating():
    table = BoatsGame()
    act(part(table, Setup), "open", file=SEATED_SAVE.read_bytes())
    assert table.game.positions == {"Zoë": 24, "Robo": 0}
    assert table._seating == Seating(("Robo",), real_dice=True)
    assert boats.Race.from_json(saved_table(table.game, table._seating)).events == table.game.events


def test_a_refused_file_does_not_change_the_dice():
    table = BoatsGame(seed=1)
    save = saved_table(boats.Race(["Red"], seed=7), Seating(("Nobody",)))
    act(part(table, Setup), "open", file=save.encode())
    assert "not a player" in text(table)
    act(part(table, Setup), "start")
    assert table.game.seed == 1


def test_the_others_may_play_on_for_the_places():
    table = BoatsGame(["Red", "Blue", "Green"], seed=1)
    finish(table)
    act(part(table, Footer), "play_on")
    assert not button(table, "Roll").disabled
    finish(table)
    assert len(table.game.places) == 3
    assert "Play on" not in text(table)


@pytest.mark.parametrize("kind", [BostonGame, BoatsGame])
def test_playing_again_brings_new_dice_and_leaves_no_widget_behind(kind):
    at_first = len(_instances)
    table = kind(["Red", "Blue"], seed=1, real_dice=True)
    alive, saves = len(_instances), set()
    for _ in range(4):
        finish(table)
        saves.add(table.game.events)
        act(part(table, Footer), "again")
        act(part(table, Footer), "set_up")
        act(part(table, Setup), "back")
    assert (len(saves), len(_instances)) == (4, alive)
    assert all(" at 0x" not in repr(one) for one in parts(table))
    table.close()
    assert len(_instances) == at_first
    assert table.game._watchers == []


def test_one_boston_player_is_refused():
    with pytest.raises(ValueError, match="at least 2 players"):
        BostonGame(["Red"])
