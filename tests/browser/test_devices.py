"""Old tablets, slow machines and Windows laptops, as far as Chromium can stand in for them."""

import pytest
from playwright.sync_api import expect

from dicekit.serving.site.lite import LAB
from tests.support import hands
from tests.support.browser import watched_page
from tests.support.controls import button, field, presenter
from tests.support.devices import (
    IS_WHOLE,
    OLDEST_BROWSER,
    STATE_IN_THE_LAST_SLEEP,
    TOO_OLD_BROWSER,
)
from tests.support.front_ends import open_in_lab, open_in_play, play_url, run_all_cells
from tests.support.learner import use
from tests.support.lessons import widget_cells
from tests.support.notebooks import NEEDS_VOILA, with_cells, write_notebook
from tests.support.servers import dicekit_after, running_server, wait_for

LESSON = "07-fair-dice"
SHORT = [
    f"from dicekit.widgets import Lesson\nlesson = Lesson({LESSON!r})",
    "lesson.activity('lab')",
]


def present_and_roll(page):
    lab = page.locator(".dk-host:has([data-lab=lab])")
    hands.press(presenter(lab, "present"))
    assert lab.bounding_box() == {"x": 0, "y": 0, **page.viewport_size}
    for x, y in ((5, 5), (5, 450), (1275, 450), (640, 895)):
        assert lab.evaluate(f"node => node.contains(document.elementFromPoint({x}, {y}))")
    use(button(lab, "roll", 10))


@pytest.mark.parametrize("view", ["light", "voila", "lab"])
def test_the_oldest_browser_draws_widgets_and_presents(page, view, request):
    server = request.getfixturevalue("lab_server" if view == "lab" else "play_server")
    cells = SHORT if view == "light" else [NEEDS_VOILA, *SHORT]
    name = write_notebook(server.folder / f"old-{view}.ipynb", cells)
    page.add_init_script(OLDEST_BROWSER)
    (open_in_lab if view == "lab" else open_in_play)(page, server, name)
    present_and_roll(page)
    expect(page.locator("#dk-old-browser")).to_have_count(0)


@pytest.mark.thorough
def test_the_oldest_browser_draws_widgets_in_jupyterlite(browser, site):
    with watched_page(browser) as watched:
        page = watched.page
        page.add_init_script(OLDEST_BROWSER)
        page.goto(f"{site.address}{LAB}?path=teacher.ipynb")
        page.locator("#jp-main-statusbar").get_by_text("| Idle").wait_for(timeout=120_000)
        run_all_cells(page)
        expect(field(page, "codes")).to_be_visible()


@pytest.mark.parametrize("view", ["light", "voila", "lab", "site", "lite"])
def test_a_browser_that_is_too_old_is_told_so(browser, view, request):
    if view in ("site", "lite"):
        url = request.getfixturevalue("site").address + (LAB if view == "lite" else "01-pips.html")
    elif view == "lab":
        url = request.getfixturevalue("lab_server").url("/lab/workspaces/too-old")
    else:
        server = request.getfixturevalue("play_server")
        cells = [NEEDS_VOILA if view == "voila" else "6 * 7"]
        url = play_url(server, write_notebook(server.folder / f"too-old-{view}.ipynb", cells))
    with watched_page(browser) as watched:
        watched.page.add_init_script(TOO_OLD_BROWSER)
        watched.page.goto(url)
        notice = watched.page.locator("#dk-old-browser")
        expect(notice).to_contain_text("Safari 16.4, Chrome 112 or Firefox 128")
        expect(notice).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("view", ["voila", "lab"])
@pytest.mark.thorough
def test_a_page_is_whole_when_its_state_comes_at_the_worst_moment(new_page, view, request):
    page = new_page(viewport={"width": 1280, "height": 20_000 if view == "lab" else 900})
    server = request.getfixturevalue("lab_server" if view == "lab" else "play_server")
    name = with_cells(server.folder / f"{LESSON}.ipynb", server.folder / "held.ipynb", NEEDS_VOILA)
    if view == "voila":
        page.add_init_script(STATE_IN_THE_LAST_SLEEP)
        open_in_play(page, server, name)
    else:
        open_in_lab(page, server, name)
        page.keyboard.press("ControlOrMeta+s")
        wait_for(lambda: "model_id" in (server.folder / name).read_text("utf-8"), "the save")
        page.add_init_script(STATE_IN_THE_LAST_SLEEP)
        page.reload()
    page.wait_for_function(IS_WHOLE, arg=widget_cells(LESSON))
    assert page.evaluate("window.wasHeld")


def test_scripts_run_where_the_system_calls_them_plain_text(page, tmp_path):
    registry = "import mimetypes\nfor x in ('.js', '.css'): mimetypes.add_type('text/plain', x)"
    light = write_notebook(tmp_path / "light.ipynb", SHORT)
    heavy = write_notebook(tmp_path / "heavy.ipynb", [NEEDS_VOILA, *SHORT])
    with running_server("play", tmp_path, program=dicekit_after(registry)) as server:
        for name in (light, heavy):
            open_in_play(page, server, name)
            use(button(page, "roll", 10))


@pytest.mark.thorough
def test_a_tab_that_is_left_as_on_an_ipad_ends_its_kernel(page, tmp_path):
    write_notebook(tmp_path / "heavy.ipynb", [NEEDS_VOILA, *SHORT])
    with running_server("play", tmp_path) as server:
        open_in_play(page, server, "heavy.ipynb")
        page.locator("[data-lab]").wait_for()
        (kernel,) = server.kernels()
        page.evaluate("dispatchEvent(new PageTransitionEvent('pagehide'))")
        wait_for(lambda: page.evaluate("true") and not kernel.is_running(), "its kernel's end")
