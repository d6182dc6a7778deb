"""Wi-Fi that drops, processes that die and servers that restart, under a real page."""

import sqlite3
from contextlib import closing
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.classroom import LESSON, class_file, database_of, joined, running_class
from tests.support.controls import field, notice_button, open_tab
from tests.support.learner import open_lesson, use
from tests.support.servers import running_server, wait_for
from tests.support.steps import here
from tests.support.wifi import wifi_to

PATH = f"/voila/render/{LESSON}.ipynb?view=all"


@pytest.fixture(scope="module")
def server():
    with running_class() as server:
        yield server


def come_in(page, server, name, origin=None):
    cookies = joined(server, name).cookies.items()
    page.context.add_cookies([{"name": n, "value": v, "url": server.origin} for n, v in cookies])
    page.goto((origin or server.origin) + PATH)
    page.locator(".dk-ticket").wait_for()


def roll_button(page):
    return page.locator("[data-lab=lab] [data-act=roll][value='10']")


def expect_rolls(page, rolls):
    expect(page.locator("main")).not_to_have_attribute("inert", "")
    expect(page.locator("[data-lab=lab]")).to_contain_text(f"Your own results: {rolls} ")


def expect_halt(page, words):
    expect(page.locator("#notice[role=alert]")).to_contain_text(words)
    expect(page.locator("#notice")).not_to_contain_text("Binder")
    # An hourglass says to wait, which is wrong where there is a button to tap.
    has_hourglass, has_button = page.locator("#notice").evaluate(
        "it => [getComputedStyle(it, '::before').content !== 'none', it.matches(':has(button)')]"
    )
    assert has_hourglass != has_button
    expect(page.locator("main")).to_have_attribute("inert", "")


@pytest.mark.parametrize("only_answers", [False, True], ids=["taps are lost", "answers are lost"])
def test_taps_made_early_in_a_cut_count_once_when_it_is_over(page, server, only_answers):
    name = f"Ana {only_answers}"
    with wifi_to(server.origin) as wifi:
        come_in(page, server, name, wifi.origin)
        use(roll_button(page))
        wifi.cut(only_answers=only_answers)
        roll_button(page).dblclick()
        expect_halt(page, "Wait a moment.")
        page.mouse.down(), page.mouse.up()  # This one is visibly not taken.
        wifi.mend()
        expect_rolls(page, 30)
        expect(page.locator("#notice")).to_be_empty()
        expect(roll_button(page)).to_be_focused()
    with database_of(server) as database:
        assert sum(database.work(LESSON)[name]["faces"].value["counts"]) == 30


def test_a_process_that_dies_is_replaced_and_the_page_keeps_its_place(page, server):
    come_in(page, server, "Ben")
    use(roll_button(page))
    box = page.locator("[data-question=expect] input")
    box.fill("1/")
    top, old_panel = page.evaluate("scrollY"), box.element_handle()
    for worker in server.workers():
        worker.kill()
    page.wait_for_function("node => !node.isConnected", arg=old_panel)
    expect_rolls(page, 10)
    expect(box).to_have_value("1/")
    expect(box).to_be_focused()
    expect(page.locator("#notice")).to_be_empty()
    assert page.evaluate("scrollY") == top > 0
    use(roll_button(page))


def test_a_process_that_dies_leaves_a_learner_on_their_step(page, server):
    come_in(page, server, "Di")
    page.goto(server.origin + PATH.replace("?view=all", "#ticket-2"))
    box = here(page, "[data-question=ticket-2] input")
    box.fill("12")
    old_panel = box.element_handle()
    for worker in server.workers():
        worker.kill()
    page.wait_for_function("node => !node.isConnected", arg=old_panel)
    expect(box).to_have_value("12")
    expect(box).to_be_focused()
    expect(here(page, ".dk-question")).to_have_count(1)


def test_a_tap_that_died_with_its_session_is_owned_up_to(page, server):
    with wifi_to(server.origin) as wifi:
        come_in(page, server, "Cy", wifi.origin)
        use(roll_button(page))
        wifi.cut()
        roll_button(page).click()
        for worker in server.workers():
            worker.kill()
        expect_halt(page, "Wait a moment.")
        wifi.mend()
        expect(page.locator("#notice")).to_contain_text("Your last tap may not have counted")
        expect_rolls(page, 10)
        notice_button(page).click()
        expect(page.locator("#notice")).to_be_empty()


def test_a_name_that_is_opened_elsewhere_is_told_so_and_can_carry_on(new_page, server):
    first, second = new_page(), new_page()
    come_in(first, server, "Di")
    come_in(second, server, "Di")
    expect_halt(first, "open under your name on another page")
    use(roll_button(second))
    notice_button(first).click()
    expect_halt(second, "open under your name on another page")
    expect_rolls(first, 10)


def test_a_save_that_fails_is_not_called_saved_and_is_tried_again(page, server):
    come_in(page, server, "Eve")
    with closing(sqlite3.connect(class_file(server), isolation_level=None)) as sql:
        sql.execute(
            "CREATE TRIGGER full BEFORE INSERT ON work"
            " WHEN NEW.learner IN (SELECT id FROM learners WHERE spoken = 'eve')"
            " BEGIN SELECT RAISE(ABORT, 'database or disk is full'); END"
        )
        use(roll_button(page))
        expect(page.locator("[data-lab=lab]")).to_contain_text("could not save your work")
        expect(page.locator(".dk-bar")).to_contain_text("disk is full")
        assert "is saved" not in page.inner_text("main")
        sql.execute("DROP TRIGGER full")
    expect(page.locator(".dk-bar")).to_contain_text("Your work is saved")
    expect(page.locator(".dk-problem:not(:empty)")).to_have_count(0)
    page.reload()
    expect_rolls(page, 10)


def test_after_a_restart_a_learner_and_the_teacher_carry_on_untouched(new_page, tmp_path):
    home, ana, teacher = {"DICEKIT_HOME": str(tmp_path)}, new_page(), new_page()
    with running_class(environment=home) as server:
        teacher.goto(server.address)
        teacher.locator("select[name=lesson]").select_option(LESSON)
        come_in(ana, server, "Ana")
        use(roll_button(ana))
        open_tab(teacher, "list")
        field(teacher, "list").fill("Half a li")
    for page in (ana, teacher):
        expect_halt(page, "dicekit has stopped.")
    with running_class("--port", str(urlsplit(server.origin).port), environment=home) as server:
        expect_rolls(ana, 10)
        use(roll_button(ana))
        expect(field(teacher, "list")).to_have_value("Half a li")
        open_tab(teacher, "results")
        expect(teacher.locator("[data-experiment=faces]")).to_contain_text("20 results")
        with database_of(server) as database:
            database.clear()
        expect_halt(ana, "Your teacher has deleted this class’s work.")
        notice_button(ana).click()
        expect(field(ana, "name")).to_be_visible()


def test_play_carries_on_after_it_is_killed_and_started_with_a_new_token(page, tmp_path):
    home = {"DICEKIT_HOME": str(tmp_path)}
    with running_server("play", environment=home) as server:
        open_lesson(page, server, LESSON, learner="Zoë")
        use(roll_button(page))
        server.process.kill()
        expect_halt(page, "Wait a moment.")
        wait_for(lambda: server.process.poll() is not None, "the server to end")
    port = str(urlsplit(server.origin).port)
    with running_server("play", None, "--port", port, environment=home):
        expect_rolls(page, 10)
        expect(page.locator(".dk-learner")).to_contain_text("Zoë")
