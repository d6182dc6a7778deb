"""Progress in real pages: across reloads, kernels, tabs and a disk that vanishes."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.support import hands
from tests.support.browser import watched_page
from tests.support.controls import (
    button,
    computer_tick,
    field,
    file_box,
    game_button,
    keypad_key,
    link_to,
    right_reply,
)
from tests.support.course import START
from tests.support.front_ends import open_in_lab, open_in_play, run_all_cells
from tests.support.learner import open_lesson, sit, use
from tests.support.notebooks import NEEDS_VOILA, write_notebook
from tests.support.playing import press, sentence
from tests.support.servers import running_server

CELLS = [
    "from dicekit.teaching import *\nfrom dicekit.widgets import *\nLesson('00-start-here').bar()",
    "Ask(Number('How many pips has a die?', 21), young=True)",
]
VOICE = """window.spoken = [];
speechSynthesis.getVoices = () =>
    [{lang: "en-US", localService: false}, {lang: "en-GB", localService: true}];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
speechSynthesis.speak = (words) => spoken.push([words.text, words.voice.lang]);"""


def answer(page):
    for digit in (2, 7, "", 1):
        hands.press(keypad_key(page, digit))
    hands.press(button(page, "check"))
    expect(right_reply(page)).to_be_visible()


def test_work_outlives_a_reload_and_a_vanished_disk(page, play_server):
    open_lesson(page, play_server, START, learner="Zoë")
    table = page.locator(".dk-table").first
    computer_tick(table, 2).uncheck()
    hands.press(button(table, "start"))
    for _ in range(3):
        press(table, game_button(table, "roll"))
    said = sentence(table).inner_text()
    use(button(page, "drawer", "carry"))
    shutil.rmtree(play_server.home / "progress")
    page.reload()
    expect(page.locator(".dk-learner")).to_contain_text("Zoë")
    expect(sentence(table)).to_have_text(said)
    sit(page, "Ben")
    expect(button(table, "start")).to_be_visible()


def test_a_file_carries_work_to_another_computer(new_page, play_server, tmp_path):
    page, name = new_page(), write_notebook(play_server.folder / "carried.ipynb", CELLS)
    open_in_play(page, play_server, name)
    sit(page, "Carla")
    answer(page)
    hands.press(button(page, "drawer", "carry"))
    with page.expect_download() as download:
        hands.press(button(page, "download"))
    download.value.save_as(tmp_path / "work.json")
    shutil.rmtree(play_server.home / "progress")

    page = new_page()
    open_in_play(page, play_server, name)
    hands.press(button(page, "drawer", "carry"))
    file_box(page, "upload").set_input_files(__file__)
    expect(page.get_by_text("not a dicekit progress file")).to_be_visible()
    expect(right_reply(page)).to_have_count(0)
    file_box(page, "upload").set_input_files(tmp_path / "work.json")
    expect(page.get_by_text("Welcome back, Carla")).to_be_visible()
    expect(right_reply(page)).to_be_visible()


def test_a_second_tab_follows_the_first_and_words_are_read_aloud(page, play_server):
    page.context.add_init_script(VOICE)
    name, other = write_notebook(play_server.folder / "tabs.ipynb", CELLS), page.context.new_page()
    open_in_play(page, play_server, name)
    sit(page, "Dan")
    open_in_play(other, play_server, name)
    expect(other.locator(".dk-learner")).to_contain_text("Dan")
    hands.press(page.locator("[data-say]:visible"))
    # The first tap says nothing, which is what lets Safari speak later.
    assert page.evaluate("spoken") == [["", "en-GB"], ["How many pips has a die?", "en-GB"]]
    answer(page)
    expect(right_reply(other)).to_be_visible()


def remove(page):
    use(page.locator(".dk-bar [value=who]"))
    use(button(page, "drawer", "remove"))
    use(button(page, "remove"))


@pytest.mark.parametrize("learner", ["Gus", "Guest"])
def test_a_removed_learner_leaves_every_tab_and_browser(new_page, play_server, learner):
    page, away = new_page(), new_page()
    name, tab = write_notebook(play_server.folder / "remove.ipynb", CELLS), page.context.new_page()
    for one in (away, page, tab):
        open_in_play(one, play_server, name)
        sit(one, learner)
        if one is away:
            answer(away)
        one.wait_for_function("JSON.stringify(localStorage).includes('is_done')")
    away.goto("about:blank")
    remove(page)
    open_in_play(away, play_server, name)
    for one in (page, tab, away):
        expect(one.locator(".dk-learner")).to_contain_text("Guest")
        expect(right_reply(one)).to_have_count(0)
        one.wait_for_function(
            "!/gus|is_done/i.test(JSON.stringify([localStorage, sessionStorage]))"
        )


def test_a_name_that_is_used_again_keeps_its_copy_in_the_browser(page, play_server):
    name = write_notebook(play_server.folder / "again.ipynb", CELLS)
    open_in_play(page, play_server, name)
    sit(page, "Gus")
    remove(page)
    sit(page, "Gus")
    answer(page)
    page.wait_for_function("JSON.stringify(localStorage).includes('is_done')")
    (saved,) = [one for one in play_server.home.rglob("*.json") if "is_done" in one.read_text()]
    saved.unlink()
    open_in_play(page, play_server, name)
    expect(right_reply(page)).to_be_visible()


def test_guests_work_that_was_claimed_does_not_come_back_from_the_browser(page, play_server):
    open_in_play(page, play_server, write_notebook(play_server.folder / "claim.ipynb", CELLS))
    answer(page)
    use(button(page, "drawer", "who"))
    field(page, "bring").check()
    field(page, "name").fill("Hal")
    use(button(page, "sit").first)
    expect(right_reply(page)).to_be_visible()
    sit(page, "Guest")
    open_in_play(page, play_server, "claim.ipynb")
    expect(page.locator(".dk-learner")).to_contain_text("Guest")
    expect(right_reply(page)).to_have_count(0)


@pytest.mark.thorough
def test_a_restart_in_jupyterlab_is_explained_and_loses_nothing(page, lab_server):
    open_in_lab(page, lab_server, write_notebook(lab_server.folder / "restart.ipynb", CELLS))
    sit(page, "Eve")
    answer(page)
    page.get_by_role("button", name="Restart the kernel", exact=True).click()
    page.locator(".jp-Dialog .jp-mod-accept").click()
    expect(page.locator(".dk-gone").first).to_contain_text("Run All Cells")
    run_all_cells(page)
    expect(page.locator(".dk-gone")).to_have_count(0)
    expect(right_reply(page)).to_be_visible()


def test_the_map_opens_a_lesson_in_a_tab_of_jupyterlab(page, lab_server):
    open_in_lab(page, lab_server, f"{START}.ipynb")
    page.evaluate("window.isSamePage = true")
    hands.press(link_to(page.locator(".dk-map"), "01-pips").first)
    expect(page.locator(".lm-DockPanel .lm-TabBar-tab.lm-mod-current")).to_have_text(
        "01-pips.ipynb"
    )
    assert page.evaluate("window.isSamePage")


@pytest.mark.parametrize("victim", ["kernel", "server"])
@pytest.mark.thorough
def test_a_page_under_voila_says_when_its_python_is_gone(page, tmp_path, victim):
    name = write_notebook(tmp_path / "gone.ipynb", [*CELLS, NEEDS_VOILA])
    with running_server("play", tmp_path) as server:
        open_in_play(page, server, name)
        answer(page)
        expect(page.locator(".dk-gone")).to_have_count(0)
        server.kernels()[0].kill() if victim == "kernel" else server.process.terminate()
        expect(page.locator(".dk-gone[role=alert]")).to_contain_text("saved. Reload the page")
        expect(page.locator(".dk-gone[role=alert]")).not_to_contain_text("Binder")
        expect(page.locator(".dk-panel:not([inert])")).to_have_count(0)


def test_widgets_that_load_too_slowly_for_anywidget_still_work(browser, play_server):
    with watched_page(browser) as watched:
        watched.page.add_init_script(
            "const timeout = AbortSignal.timeout;"
            "AbortSignal.timeout = (ms) => timeout.call(AbortSignal, ms === 2000 ? 0 : ms);"
        )
        open_in_play(
            watched.page,
            play_server,
            write_notebook(play_server.folder / "late.ipynb", [*CELLS, NEEDS_VOILA]),
        )
        sit(watched.page, "Fay")
        answer(watched.page)
        watched.page.wait_for_function("Object.values(localStorage).join().includes('is_done')")
        assert (len(watched.late_starts) >= 2, watched.errors) == (True, [])
