import re
from pathlib import Path

import pytest
from ipywidgets import Button
from markupsafe import Markup

from dicekit import boats, boston
from dicekit.widgets import RollButton
from dicekit.widgets.game_view import GameView, view_of
from dicekit.widgets.pad import Pad
from dicekit.widgets.tray import Tray
from tests.support.own_games import Guessing
from tests.support.panels import act, button, part, parts, text

ROOT = Path(__file__).parents[2]


def offered(controls):
    return [one.description for one in parts(controls, Button) if not one.disabled]


def click(controls, *labels):
    for label in labels:
        button(controls, label).click()


def test_the_manuals_first_six_is_played_to_its_end():
    pages = "".join(
        page.read_text("utf-8") for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]
    )
    (code,) = (
        one
        for one in re.findall(r"```python\n(.*?)```", pages, re.DOTALL)
        if "class FirstSix" in one
    )
    exec(code, names := {})
    game = names["FirstSix"](["Ana", "Ben"], seed=1)
    controls = RollButton(game)
    assert "Ana, roll." in text(controls)
    game.roll(2)
    assert "Ana rolled 2. Ben, roll." in text(controls)
    click(controls, *["Roll"] * 100)
    assert f"{game.winner} rolled 6. {game.winner} wins!" in text(controls)
    assert offered(controls) == []


def test_each_choice_has_its_own_buttons_and_an_event_can_tell_itself():
    game = Guessing(["<i>Ana", "Ben"], seed=1)
    controls = RollButton(game)
    assert offered(controls) == ["Coin", "Die"]
    stale = button(controls, "Die")
    click(controls, "Coin")
    stale.click()
    assert offered(controls) == ["Heads", "Tails"]
    assert (stale.comm, part(controls, Tray).problem) == (None, "")
    click(controls, "Tails")
    assert offered(controls) == ["Roll"]
    game.roll("tails")
    assert "<i>Ana rolled tails. <i>Ana guessed right. Ben, choose." in text(controls)


def test_a_game_can_end_with_no_winner():
    game = Guessing(["Ana", "Ben"], seed=1)
    controls = RollButton(game)
    for _ in game.players:
        click(controls, "Die", "3")
        game.roll(1)
    assert "A draw Ben rolled 1. The game is a draw." in text(controls)
    with pytest.raises(ValueError, match="nobody won"):
        game.roll()


def test_undo_takes_back_real_dice_and_the_computers_choices_since():
    game = Guessing(["Ana", "Robo"], seed=1)
    controls = RollButton(game, computers=["Robo"], real_dice=True)
    click(controls, "Coin", "Heads")
    before = game.to_json()
    act(part(controls, Pad), "pick", **{"0": "heads"})
    click(controls, "Roll these")
    for _ in range(2):
        act(part(controls, Tray), "computer")
    assert offered(controls) == ["Roll for the computer", "Undo"]
    click(controls, "Undo")
    assert game.to_json() == before


def test_a_computers_choices_in_a_row_are_not_all_alike():
    guesses = set()
    for seed in range(40):
        game = Guessing(["Ana", "Ben"], seed)
        game.play_for_computer(), game.play_for_computer()
        guesses.add(re.findall(r'"choose": "(\w+)"', game.to_json())[-1])
    assert guesses == {"heads", "tails", "1", "2", "3", "4"}


@pytest.mark.parametrize(("kind", "words"), [(boston.Match, "Kept"), (boats.Race, "set sail")])
def test_a_subclass_keeps_its_games_view(kind, words):
    assert words in text(RollButton(type("Own", (kind,), {})(["Ana", "Ben"])))


def test_a_game_can_bring_a_view():
    class Whispering(Guessing):
        pass

    class WhisperingView(GameView):
        def sentence(self):
            return Markup("Hush.")

    view_of.register(Whispering, WhisperingView)
    assert "Hush." in text(RollButton(Whispering(["Ana", "Ben"], seed=1)))
    assert "Hush." not in text(RollButton(Guessing(["Ana", "Ben"], seed=1)))
