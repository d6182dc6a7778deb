"""binder/, built as repo2docker says and visited by the links that `dicekit links` prints."""

import os
from urllib.parse import parse_qs, urlsplit

import nbformat
import pytest
from playwright.sync_api import expect

from dicekit.serving.binder import LAB, LIVE, read_repository
from tests.deploy.hosts import binder_visit
from tests.deploy.image import ROOT, build_image, run
from tests.support import hands
from tests.support.controls import button, link_to
from tests.support.course import START
from tests.support.front_ends import run_all_cells
from tests.support.learner import answer, finish_ticket, predict, sit, use
from tests.support.lessons import parts_named
from tests.support.notebooks import Markdown, write_notebook
from tests.support.servers import free_ports
from tests.support.steps import go_on, show_whole

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Binder's scripts need a Unix shell")
LESSON = "07-fair-dice"


def follow_link(page, visit, view, name):
    """Binder sends a visitor on to the link's `urlpath`, under their own server."""
    link = read_repository("https://example.org/dicekit.git").link(view, name)
    page.goto(visit.url(f"/{parse_qs(urlsplit(link).query)['urlpath'][0]}"))


def roll_ten(page, total):
    lab = page.locator("[data-lab=lab]")
    use(button(lab, "roll", 10))
    expect(lab).to_contain_text(f"Your own results: {total}")


def play_live(page, visit):
    follow_link(page, visit, LIVE, START)
    hands.press(page.locator(f".dk-map a[href^='{LESSON}']"))
    page.wait_for_url(f"{visit.origin}/{LIVE}/lessons/{LESSON}.ipynb#*")
    assert go_on(page)
    show_whole(page)
    assert not any(words in page.inner_text("body") for words in ("Run All Cells", "import "))
    assert page.locator("script[src$='socket.js']").count(), "It is the light page."
    sit(page, "Ana")
    predict(page)
    roll_ten(page, total=10)
    finish_ticket(page, LESSON)
    hands.press(link_to(page.locator(".dk-bar"), START))
    expect(page.locator(".dk-map [data-state=understood]")).to_contain_text("Fair dice")


def read_code_and_a_formula(page, visit):
    path = visit.folder / "reading.ipynb"
    write_notebook(path, [Markdown(r"$\frac{1}{6}$"), "6 * 7"])
    notebook = nbformat.read(path, 4)
    notebook.cells[1].metadata.tags = ["show-code"]
    nbformat.write(notebook, path)
    follow_link(page, visit, LIVE, path.stem)
    expect(page.locator(".shown-code")).to_have_text("6 * 7")
    expect(page.locator("mjx-container")).to_be_visible()


def carry_on_in_lab(page, visit):
    follow_link(page, visit, LAB, LESSON)
    page.locator("#jupyterlab-splash").wait_for(state="detached")
    run_all_cells(page)
    expect(page.locator(".dk-learner")).to_contain_text("Ana")
    expect(page.locator(".dk-ticket")).to_contain_text("Ticket finished!")
    roll_ten(page, total=20)
    for name in parts_named(LESSON, "ask"):
        answer(page, LESSON, name)
    hands.press(link_to(page.locator(".dk-bar"), START))
    expect(page.locator(".lm-DockPanel-tabBar")).to_contain_text(START)


# One test, so that only one worker builds the environment.
@pytest.mark.thorough
def test_a_lesson_is_played_live_and_carried_on_in_a_new_visit(page, tmp_path):
    image = build_image(tmp_path)
    assert [image.version_of(name) for name in ("jupyterlab", "ipywidgets")] == ["4.4.9", "8.1.7"]
    (port,) = free_ports(1)
    with binder_visit(image, tmp_path / "monday", port) as visit:
        play_live(page, visit)
        read_code_and_a_formula(page, visit)
        follow_link(page, visit, LIVE, START)
        page.locator(".dk-map").wait_for()
    expect(page.locator("#notice")).to_contain_text("If Binder has ended, open your link again.")
    page.goto("about:blank")
    # Only the browser has the work now, and the user name is another.
    with binder_visit(image, tmp_path / "tuesday", port) as visit:
        carry_on_in_lab(page, visit)
        page.close()


def test_on_a_hub_the_same_image_does_not_take_users_to_be_anonymous():
    variables = {"PATH": os.defpath, "REPO_DIR": str(ROOT)}
    assert "anonymous" not in run(ROOT / "binder/start", "env", env=variables).replace(
        str(ROOT), ""
    )
    on_binder = variables | {"BINDER_LAUNCH_HOST": "http://127.0.0.1/"}
    assert "binder/anonymous" in run(ROOT / "binder/start", "env", env=on_binder)
