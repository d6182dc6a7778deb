import pytest

from dicekit.widgets import BoatsGame, BostonGame
from dicekit.widgets.chances import Chances
from dicekit.widgets.footer import Footer
from dicekit.widgets.setup import Setup
from tests.support.panels import act, part, text, throw_away


@pytest.mark.parametrize("kind", [BostonGame, BoatsGame])
def test_chances_are_off_at_first_and_then_follow_every_roll(kind):
    table = kind(["Red", "Blue"], seed=1)
    assert "%" not in text(table)
    act(part(table, Chances), "switch")
    for _ in range(8):
        table.game.play_for_computer()
        red, blue = table.game.chances().values()
        assert f"Red {red:.1%} Blue {blue:.1%}" in text(table)
    act(part(table, Footer), "set_up")
    act(part(table, Setup), "start")
    throw_away(part(table, Setup))
    assert part(table, Chances).is_on


def test_boats_chances_say_that_later_meetings_are_shared():
    assert (
        "Red 51.8% Blue 48.2% Each boat's chance of winning, if boats that meet later on share"
        in text(BoatsGame(["Red", "Blue"], show_chances=True))
    )


def test_an_estimate_is_shown_as_one():
    shown = text(BostonGame([f"Child {n}" for n in range(10)], show_chances=True))
    assert "Child 0 ≈10%" in shown
    assert "an estimate" in shown


def test_a_game_goes_on_when_its_chances_are_refused(monkeypatch):
    def refuse():
        raise ValueError("This voyage is too long to work out.")

    table = BoatsGame(["Red", "Blue"], seed=1, show_chances=True)
    monkeypatch.setattr(table.game, "chances", refuse)
    assert table.game.roll()
    assert "too long to work out" in text(table)
