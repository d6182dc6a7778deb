"""The pages around the lessons. The `page` fixture fails a test on any outside request."""

import pytest
from playwright.sync_api import expect

from dicekit.serving.folders import START_PAGE
from tests.support.browser import close_tab, watched_page
from tests.support.controls import field, submit_button
from tests.support.front_ends import open_in_lab, open_in_play
from tests.support.notebooks import Markdown, write_notebook
from tests.support.servers import running_server, wait_for

BUTTON = """import ipywidgets
button = ipywidgets.Button(description="Press", icon="check", layout={"width": "99%"})
button.on_click(lambda _: setattr(button, "description", "Thank you"))
button"""
FIRST_PAGE = [Markdown(r"A chance of $\frac{1}{6}$. [Onward](second-page.ipynb)"), BUTTON]


def write_pages(folder):
    write_notebook(folder / "second-page.ipynb", [Markdown("# The second page")])
    return write_notebook(folder / "first-page.ipynb", FIRST_PAGE)


def assert_whole(page):
    """The formula, the icon's font and the widget all work."""
    expect(page.locator("mjx-container mjx-mfrac")).to_be_visible()
    page.get_by_role("button", name="Press").click()
    expect(page.get_by_role("button", name="Thank you")).to_be_visible()
    page.wait_for_function(
        "[...document.fonts].some(f => f.family.includes('Awesome') && f.status === 'loaded')"
    )


def theme_of(page):
    page.locator("#rendered_cells:not([aria-busy])").wait_for()
    colour = page.evaluate("getComputedStyle(document.body).backgroundColor")
    return "dark" if int(colour.partition("(")[2].split(",")[0]) < 128 else "light"


def test_jupyterlab_is_whole_offline_and_asks_the_learner_nothing(page, lab_server):
    open_in_lab(page, lab_server, write_pages(lab_server.folder), theme="dark")
    assert_whole(page)
    expect(page.locator(".jp-Dialog, .Toastify__toast")).to_have_count(0)
    assert lab_server.api("GET", "/lab/api/news") == {"news": []}
    assert lab_server.api("GET", "/lab/api/update") == {"notification": None}


def test_jupyterlabs_stop_button_interrupts_a_cell(page, lab_server):
    cell = "import os, time\nif os.environ.get('RAN'): print('asleep' * 2); time.sleep(600)"
    cells = [cell, "os.environ['RAN'] = 'yes'"]
    open_in_lab(page, lab_server, write_notebook(lab_server.folder / "slow.ipynb", cells))
    page.locator(".jp-CodeCell .jp-InputPrompt").first.click()
    page.keyboard.press("Shift+Enter")
    expect(page.get_by_text("asleepasleep")).to_be_visible()
    page.get_by_role("button", name="Interrupt the kernel").click()
    expect(page.locator(".jp-OutputArea").first).to_contain_text("KeyboardInterrupt")


def test_jupyterlabs_printed_address_opens_the_start_page(page, lab_server):
    page.goto(lab_server.address)
    expect(page.locator(".lm-DockPanel .lm-TabBar-tab.lm-mod-current")).to_have_text(START_PAGE)


@pytest.mark.parametrize("kind", ["play_server", "lab_server"])
def test_a_live_page_is_whole_offline_and_its_links_keep_the_theme(page, kind, request):
    server = request.getfixturevalue(kind)
    open_in_play(page, server, write_pages(server.folder), theme="dark")
    assert_whole(page)
    assert theme_of(page) == "dark"
    expect(page.get_by_text("import ipywidgets")).to_have_count(0)
    page.get_by_role("link", name="Onward").click()
    expect(page.get_by_role("heading", name="The second page")).to_be_visible()
    assert theme_of(page) == "dark"


def test_a_link_under_voila_keeps_the_whole_view(page, play_server):
    open_in_play(page, play_server, write_pages(play_server.folder), theme="dark")
    assert_whole(page)
    page.get_by_role("link", name="Onward").click()
    page.wait_for_url("**/second-page.ipynb?theme=dark&view=all")


def test_a_live_page_uses_a_tablets_whole_width(new_page, play_server):
    page = new_page(viewport={"width": 768, "height": 1024}, is_mobile=True)
    open_in_play(page, play_server, write_pages(play_server.folder))
    assert theme_of(page) == "light"
    expect(page.locator("html")).to_have_attribute("lang", "en")
    assert page.evaluate("document.documentElement.scrollWidth") == 768
    assert page.get_by_role("button", name="Press").bounding_box()["width"] > 720


def test_a_dark_server_and_a_tab_that_closes(page, tmp_path):
    write_pages(tmp_path)
    with running_server("play", tmp_path, "--theme", "dark") as server:
        page.goto(server.address)
        assert_whole(page)
        assert theme_of(page) == "dark"
        (kernel,) = server.kernels()
        other_tab = page.context.new_page()
        close_tab(page)
        # Playwright passes the closing tab's last request on only while it is being called.
        wait_for(lambda: other_tab.evaluate("true") and not kernel.is_running(), "its kernel's end")
        assert "Error" not in server.output()


@pytest.mark.parametrize("kind", ["play_server", "lab_server"])
def test_the_token_can_be_pasted_and_a_missing_lesson_gets_a_page(page, kind, request):
    server = request.getfixturevalue(kind)
    page.goto(f"{server.origin}/voila/render/missing.ipynb")
    field(page, "password").fill("wrong")
    submit_button(page).click()
    expect(page.get_by_role("alert")).to_have_text("That is not the token.")
    field(page, "password").fill(server.token)
    submit_button(page).click()
    expect(page.get_by_text("404: Not Found")).to_be_visible()


def test_a_watched_page_reports_outside_requests_and_errors(browser):
    with watched_page(browser) as watched:
        # The browser blocks the request, and the name is one that can never exist.
        watched.page.set_content('<img src="https://cdn.invalid/a.png"><script>oops()</script>')
        wait_for(lambda: watched.page.evaluate("true") and watched.errors, "the error")
        assert watched.outside_requests == ["https://cdn.invalid/a.png"]
        assert "oops" in watched.errors[0]
