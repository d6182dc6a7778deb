"""Both games, played in a real browser. The fixtures block every outside request."""

import inspect
import re

import pytest
from playwright.sync_api import expect

from dicekit import boats
from tests.support import hands, own_games
from tests.support.audit import audit
from tests.support.controls import (
    button,
    computer_tick,
    field,
    file_box,
    fold_over,
    game_button,
    meeting_button,
    player_name,
)
from tests.support.front_ends import open_in_lab, open_in_play
from tests.support.learner import sit
from tests.support.notebooks import write_notebook
from tests.support.playing import play_to_the_end, press, sentence

START = "00-start-here.ipynb"
IMPORTS = "from dicekit import *\nfrom dicekit.widgets import *\n"


@pytest.fixture(params=["lab", "play"])
def front_end(request):
    """Opens a lesson, or some cells of code, in JupyterLab and in `dicekit play`."""
    server = request.getfixturevalue(f"{request.param}_server")
    opener = open_in_lab if request.param == "lab" else open_in_play

    def show(page, *cells):
        name = cells[0]
        if name != START:
            cells = (IMPORTS + cells[0], *cells[1:])
            name = write_notebook(server.folder / f"{request.node.originalname}.ipynb", cells)
        opener(page, server, name)
        page.locator(".dk").first.wait_for()
        return page.locator(".dk-table")

    return show


only_in_play = pytest.mark.parametrize("front_end", ["play"], indirect=True)


def seed_for_a_meeting():
    """A seed whose first two rolls put both boats on one square."""
    for seed in range(1000):
        race = boats.Race(["Red", "Blue"], seed=seed)
        race.roll(), race.roll()
        if race.prompt.options:
            return seed
    raise AssertionError


def test_both_games_are_set_up_and_played_to_the_end(front_end, new_page):
    page = new_page(reduced_motion="reduce")
    tables = front_end(page, START)
    sit(page, "Player")  # Guest's games would be there for other tests to find
    add = button(tables.first, "add")
    expect(add).not_to_have_css("border-radius", "2px")  # JupyterLab's own
    for number, ending in enumerate(["wins the match!", "wins the race!"]):
        table = tables.nth(number)
        player_name(table, 1).fill("<b>Zoë")
        computer_tick(table, 2).uncheck()
        if number == 0:
            field(table, "target").fill("2")
        hands.press(button(table, "start"))
        assert play_to_the_end(table).endswith(ending)
        expect(table.get_by_text("<b>Zoë").first).to_be_visible()
    expect(tables.first.get_by_text("Winner!")).to_be_visible()
    expect(tables.nth(1).locator(".dk-fleet").get_by_text("1st place")).to_be_visible()
    assert page.locator(".dk-problem:not(:empty)").count() == 0


def test_keys_alone_play_and_the_focus_is_never_lost(front_end, page):
    table = front_end(page, f"BoatsGame(seed={seed_for_a_meeting()})")
    computer_tick(table, 2).press("Space")
    button(table, "start").press("Enter")
    roll = game_button(table, "roll")
    expect(roll).to_be_focused()
    status = sentence(table).element_handle()
    press(table, roll, "Enter")
    press(table, roll, "Space")
    expect(sentence(table)).to_be_focused()
    for key in ("Enter", "Space", "d", "d"):  # JupyterLab's keys for deleting the cell, too
        page.keyboard.press(key)
    expect(meeting_button(table, "share")).to_be_visible()
    page.keyboard.press("Tab")
    press(table, roll, "Enter")
    expect(roll).to_be_focused()
    # The same node, or a screen reader would not hear the change.
    assert "Red shares square" in status.inner_text()
    assert status.evaluate("node => node.isConnected")


def test_a_game_is_saved_to_a_file_and_opened_again(front_end, page, tmp_path):
    table = front_end(page, "BostonGame(['Ana', 'Ben'], seed=1)")
    for _ in range(4):
        press(table, game_button(table, "roll"))
    said = sentence(table).inner_text()
    with page.expect_download() as download:
        hands.press(button(table, "save"))
    download.value.save_as(tmp_path / "saved.json")
    press(table, game_button(table, "roll"))
    hands.press(button(table, "set_up"))
    (tmp_path / "photo.json").write_bytes(b"\xff\xd8\xff")
    file_box(table, "open").set_input_files(tmp_path / "photo.json")
    expect(table.get_by_role("alert")).to_contain_text("not a saved game")
    file_box(table, "open").set_input_files(tmp_path / "saved.json")
    hands.press(button(table, "settle", "throw away"))
    expect(sentence(table)).to_have_text(said)


@only_in_play
def test_fast_clicks_stop_at_a_choice_and_the_button_stays_put(front_end, page):
    table = front_end(page, f"BoatsGame(['Red', 'Blue'], seed={seed_for_a_meeting()})")
    roll = game_button(table, "roll")
    place = roll.bounding_box()
    roll.evaluate("button => { for (let n = 0; n < 30; n++) button.click() }")
    hands.press(meeting_button(table, "high"))
    expect(sentence(table)).to_contain_text("Red will not share")
    assert roll.bounding_box() == place


@only_in_play
def test_the_computer_plays_its_own_turns(front_end, page):
    table = front_end(page, "BostonGame(['Ana', 'Robo'], seed=1, computers=['Robo'])")
    press(table, game_button(table, "roll"))
    expect(table.get_by_text(re.compile(r"Ana \d;\s+Robo \d"))).to_be_visible()


@only_in_play
def test_keep_any_is_set_up_with_running_totals_and_played_by_tapping_dice(front_end, page):
    table = front_end(page, "BostonGame(real_dice=True)")
    field(table, "win_by", "rounds").check()
    field(table, "rounds").fill("1")
    computer_tick(table, 2).uncheck()
    hands.press(fold_over(table, "keep"))
    field(table, "keep", "any").check()
    hands.press(button(table, "start"))
    big = game_button(table, "roll")
    for faces in ([6], [1], [5, 2, 6]):
        for die, face in enumerate(faces):
            field(table, str(die), face).check()
        press(table, big)
    expect(big).to_be_disabled()
    button(table, "tap", 0).dblclick()  # which is one tap, and does not put the die back
    button(table, "tap", 2).click()
    expect(big).to_have_text("Keep 2 dice")
    audit(page)
    press(table, big)
    field(table, "0", 3).check()
    press(table, big)
    expect(table.get_by_role("row", name="Red 6 5 3 14 14")).to_be_visible()


@only_in_play
@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_real_dice_move_a_boat_and_animation_yields(front_end, new_page, motion):
    page = new_page(reduced_motion=motion)
    table = front_end(page, "BoatsGame(['Red', 'Blue'], real_dice=True)")
    for die, face in enumerate([4, "ideal", 2]):
        field(table, str(die), face).check()
    page.evaluate("""() => new MutationObserver(() => {
        window.moved ||= document.querySelector(".dk-table").getAnimations({subtree: true}).length;
    }).observe(document.body, {subtree: true, childList: true})""")
    hands.press(game_button(table, "roll"))
    expect(table.get_by_text("on 24")).to_be_visible()
    assert bool(page.evaluate("window.moved")) == (motion == "no-preference")
    expect(table.locator(".dk-wake polyline")).to_have_count(2)
    hands.press(game_button(table, "undo"))
    expect(table.get_by_text("at the start")).to_have_count(2)


@only_in_play
def test_the_parts_work_alone_in_cells_of_their_own(front_end, page):
    setup = "race, match = boats.Race(['Red'], seed=2), boston.Match(['Ana', 'Ben'])\n"
    rolls = "for faces in [(6,), (1,), (3, 5, 6), (4, 4), (2,)]: match.roll(*faces)"
    front_end(page, setup + "RollButton(race)", "BoatsBoard(race)", "Scoresheet(match)", rolls)
    expect(page.get_by_role("row", name="Ana 6 4 2 12")).to_be_visible()
    hands.press(game_button(page, "roll"))
    square = boats.Race(["Red"], seed=2).roll()[-1].end
    expect(page.get_by_role("listitem")).to_have_text(f"Red on {square}")


def test_a_game_of_ones_own_is_played_in_the_plain_view(front_end, page):
    game = "RollButton(Guessing(['Ana', 'Robo'], seed=1), computers=['Robo'], real_dice=True)"
    front_end(page, inspect.getsource(own_games) + game)
    controls = page.locator(".dk-controls")
    for label in ("Coin", "Tails"):
        hands.press(controls.get_by_role("button", name=label))
    controls.get_by_role("radio", name="tails").check()
    hands.press(game_button(controls, "roll"))
    hands.press(controls.get_by_role("button", name="Roll for the computer"))
    expect(controls.get_by_role("status")).to_have_text(re.compile("Robo rolled .*(wins|draw)"))


@only_in_play
@pytest.mark.parametrize("width", [360, 768, 1920])
def test_controls_are_large_and_nothing_sticks_out(front_end, new_page, width):
    page = new_page(viewport={"width": width, "height": 900})
    names = "['W' * 60, 'ليلى']"
    tables = front_end(
        page, f"BostonGame({names})", f"BoatsGame({names}, real_dice=True)", "BostonGame()"
    )
    expect(tables.locator(".dk-footer, .dk-setup")).to_have_count(3)
    assert tables.evaluate_all("all => all.map(t => t.scrollWidth - t.clientWidth)") == [0, 0, 0]
    small = tables.locator("button:visible, label:visible").evaluate_all(
        "all => all.filter(n => Math.min(n.offsetWidth, n.offsetHeight) < 44).map(n => n.outerHTML)"
    )
    assert small == []
