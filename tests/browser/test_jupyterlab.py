"""What a newcomer meets on running a lesson in JupyterLab, and on coming back to it."""

import pytest
from playwright.sync_api import expect

from tests.support.front_ends import (
    LOST,
    assert_asks_to_be_run,
    assert_at_the_start,
    end_lab_kernels,
    open_in_lab,
    run_all_cells,
    save_notebook,
)
from tests.support.notebooks import Markdown, write_notebook

LESSON = 'from dicekit.widgets import Lesson\nlesson = Lesson("01-pips")'
LONG = Markdown("A line.\n\n" * 60)
CELLS = [Markdown("# A lesson"), LESSON, "lesson.bar()", LONG, "lesson.ticket()", LONG, "6 * 7"]


def reopen(page, server, name):
    save_notebook(page)
    end_lab_kernels(server, name)
    page.reload()


def test_run_all_leads_to_a_lessons_start_and_running_one_cell_does_not(page, lab_server):
    open_in_lab(page, lab_server, write_notebook(lab_server.folder / "from-the-top.ipynb", CELLS))
    expect(page.locator(".dk-ticket")).to_be_visible()
    assert_at_the_start(page)
    prompt = page.locator(".jp-CodeCell .jp-InputPrompt").last
    prompt.click()
    before = prompt.inner_text(), prompt.bounding_box()
    page.keyboard.press("Control+Enter")
    expect(prompt).to_have_text(f"[{int(before[0].strip('[]:')) + 1}]:")
    assert prompt.bounding_box() == before[1]
    run_all_cells(page)
    assert_at_the_start(page)


def test_run_all_shows_the_cell_that_failed(page, lab_server):
    cells = [LESSON, LONG, "assert 'again' not in dir(), 'Only once'\nagain = True", LONG]
    open_in_lab(page, lab_server, write_notebook(lab_server.folder / "fails.ipynb", cells))
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator(".lm-Menu [data-command='runmenu:run-all']").click()
    expect(page.locator(".jp-OutputArea-output:has-text('Only once')")).to_be_in_viewport()


@pytest.mark.thorough
def test_a_saved_lesson_asks_once_to_be_run(page, lab_server):
    name = write_notebook(lab_server.folder / "saved.ipynb", CELLS)
    open_in_lab(page, lab_server, name)
    page.locator(".dk-bar button").first.focus()  # Saving works from inside a widget too.
    reopen(page, lab_server, name)
    assert_asks_to_be_run(page, widgets=2)
    run_all_cells(page)
    expect(page.locator(".dk-bar")).to_be_visible()
    expect(page.locator(".dk-run-me")).to_be_hidden()


@pytest.mark.thorough
def test_a_notebook_that_is_no_lesson_is_let_be(page, lab_server):
    cells = ["import ipywidgets\nipywidgets.Button()", LONG, "6 * 7"]
    name = write_notebook(lab_server.folder / "no-lesson.ipynb", cells)
    open_in_lab(page, lab_server, name)
    expect(page.locator(".jp-Cell").last).to_be_in_viewport()
    reopen(page, lab_server, name)
    expect(page.get_by_text(LOST)).to_be_visible()
    expect(page.locator(".dk-run-me")).to_have_count(0)
