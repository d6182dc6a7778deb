"""Opening a notebook as a learner would, in JupyterLab or in `dicekit play`."""

import json
import uuid

from playwright.sync_api import Page, expect

from tests.support.browser import PATIENCE_MS
from tests.support.servers import Server

THEME_SETTING = "/lab/api/settings/@jupyterlab/apputils-extension:themes"
IDLE = ".jp-Notebook-ExecutionIndicator[data-status=idle]"  # hidden in a narrow window
LOST = "model not found"


def play_url(server: Server, name: str, theme: str | None = None, view: str = "all") -> str:
    """A notebook's live page, whole unless `view` is "". It works on a JupyterLab server too."""
    chosen = {key: value for key, value in {"theme": theme, "view": view}.items() if value}
    return server.url(f"/voila/render/{name}", **chosen)


def open_in_play(page: Page, server: Server, name: str, theme: str | None = None) -> None:
    """Open a live page, and wait until it is shown. Under Voila, widgets come a moment later."""
    page.goto(play_url(server, name, theme))
    page.locator("#rendered_cells:not([aria-busy])").wait_for()


def open_in_lab(page: Page, server: Server, name: str, theme: str = "light") -> None:
    """Open a notebook alone, on a new kernel, and run all its cells."""
    end_lab_kernels(server, name)
    theme_name = f"JupyterLab {theme.title()}"
    server.api("PUT", THEME_SETTING, {"raw": json.dumps({"theme": theme_name})})
    # A workspace of its own, so that no earlier test's tabs come back.
    page.goto(server.url(f"/lab/workspaces/{uuid.uuid4().hex}/tree/{name}"))
    page.locator(f"body[data-jp-theme-name='{theme_name}']").wait_for(state="attached")
    page.locator("#jupyterlab-splash").wait_for(state="detached")
    run_all_cells(page)


def run_all_cells(page: Page) -> None:
    """Choose Run > Run All Cells, and wait until they have run. A cell that raises is an error."""
    # The indicator reads idle before there is a kernel, when Run All does nothing.
    page.locator("#jp-main-statusbar").get_by_text("| Idle").wait_for(state="attached")
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator(".lm-Menu [data-command='runmenu:run-all']").click()
    prompts = page.locator(".jp-CodeCell .jp-InputPrompt")
    expect(prompts.first).not_to_have_text("[ ]:", timeout=PATIENCE_MS)
    expect(prompts.filter(has_text="*")).to_have_count(0, timeout=PATIENCE_MS)
    page.locator(IDLE).wait_for(state="attached")
    errors = page.locator(".jp-OutputArea-output:has-text('Traceback (most recent call last)')")
    assert not errors.count(), errors.all_inner_texts()


def save_notebook(page: Page) -> None:
    page.keyboard.press("ControlOrMeta+s")
    expect(page.locator(".lm-TabBar-tab.jp-mod-dirty")).to_have_count(0)


def assert_at_the_start(page: Page) -> None:
    expect(page.locator(".jp-Cell").first).to_be_in_viewport()
    expect(page.locator(".jp-Cell").last).not_to_be_in_viewport()


def assert_asks_to_be_run(page: Page, widgets: int) -> None:
    """One notice stands for all of a saved lesson's lost widgets."""
    expect(page.locator(".dk-not-run")).to_have_count(widgets)
    notice = page.get_by_role("alert").filter(has_text="Run All Cells")
    expect(notice).to_be_in_viewport(ratio=1)
    assert not any(words in page.inner_text("body") for words in (LOST, "Loading widget"))


def end_lab_kernels(server: Server, name: str | None = None) -> None:
    """End one notebook's kernel, or all. JupyterLab keeps them when their tab closes."""
    for session in server.api("GET", "/api/sessions"):
        if name in (None, session["path"]):
            server.api("DELETE", f"/api/sessions/{session['id']}")
