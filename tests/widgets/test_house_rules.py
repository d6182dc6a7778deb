"""Running totals and Keep any at the table."""

import re

from dicekit import boston
from dicekit.widgets import BostonGame, Scoresheet
from dicekit.widgets.chances import Chances
from dicekit.widgets.footer import Footer
from dicekit.widgets.pad import Pad
from dicekit.widgets.setup import Setup
from dicekit.widgets.tray import Tray
from tests.support.panels import act, button, part, text

ANY = boston.Rules(keep="any")


def started(*rolls, rules=ANY, **settings):
    table = BostonGame(["Ana", "Ben"], rules, seed=1, **settings)
    for faces in ((6,), (1,), *rolls):
        table.game.roll(*faces)
    return table


def tap(table, *places):
    for place in places:
        act(part(table, Tray), "tap", place)


def marks(table):
    return re.findall(r'<span class="(dk-chosen|dk-idle|)"><svg', part(table, Tray).html)


def test_the_form_shows_the_box_for_the_way_to_win_and_remembers_each():
    table = BostonGame()
    form = part(table, Setup)
    act(form, "note", win_by="total", target="7")
    assert "Total to reach" in text(form)
    assert "Points to win" not in text(form)
    act(form, "start", total="0", keep="any")
    assert "from 1 to 10,000, not 0" in text(form)
    act(form, "start", total="60", scoring="multiply")
    assert 'the scoring must be "add"' in text(form)
    act(form, "note", win_by="points")
    assert 'name="target" value="7"' in form.html
    act(form, "start", win_by="total", scoring="add")
    act(part(table, Footer), "again")
    assert (table.game.win_by, table.game.target, table.game.rules) == ("total", 60, ANY)


def test_dice_are_tapped_and_then_kept():
    table = started((5, 2, 5))
    assert "Ana rolled 5, 2 and 5. Ana, choose the dice to keep." in text(table)
    assert button(table, "Tap dice to keep").disabled
    tap(table, 0, 1, 2, 0, 7, "x")
    button(table, "Keep 2 dice").click()
    assert "Ana keeps 5 and 2. Ana, roll the last die." in text(table)
    tap(table, 0)
    assert marks(table) == ["dk-idle", "dk-chosen", "dk-chosen"]
    button(table, "Roll").click()
    assert table.game.rounds[0].kept["Ana"][:2] == (5, 2)


def test_a_keep_with_real_dice_can_be_undone_and_a_save_opens_at_the_choice():
    table = started(real_dice=True)
    act(part(table, Pad), "pick", **{"0": "6", "1": "5", "2": "2"})
    button(table, "Roll these").click()
    tap(table, 0, 1, 2)
    button(table, "Keep 3 dice").click()
    assert "Ana keeps 6, 5 and 2, and scores 13. Now it is Ben's turn." in text(table)
    button(table, "Undo").click()
    assert marks(table) == ["", "", ""]
    other = BostonGame()
    other.open_save(table.game.to_json())
    tap(other, 1)
    button(other, "Keep 1 die").click()
    assert other.game.rounds[0].kept == {"Ana": (5,)}


def test_nobody_can_tap_the_computers_dice():
    table = started((6, 5, 2), computers=["Ana"], show_chances=True)
    tap(table, 2)
    assert 'data-act="tap"' not in part(table, Tray).html
    assert button(table, "Roll").disabled
    act(part(table, Tray), "computer")
    assert table.game.rounds[0].kept == {"Ana": (6, 5)}
    assert "for the best mean score" in text(part(table, Chances))


def test_running_totals_are_told_and_written_down():
    turn = [(4, 4, 4), (4, 4), (4,)]
    table = started(*turn * 3, rules=None, win_by="rounds", target=2)
    sheet = part(table, Scoresheet)
    assert "Ana rolled 4 and scores 12. That makes a total of 24. Now it is Ben's turn." in text(
        table
    )
    assert re.search("Round 2 of 2 .* So far Ana 4 4 4 12 24 Ben Running", text(sheet))
    act(sheet, "earlier")
    assert "Ana 4 4 4 12 12 Ben 4 4 4 12 12 Running" in text(sheet)
    for faces in turn:
        table.game.roll(*faces)
    assert "makes a total of 24. Ana and Ben must play off" in text(table)
    for faces in turn:
        table.game.roll(*faces)
    assert "scores 12. Now it is Ben's turn." in text(table)
    assert "So far" not in text(sheet)
