"""Fifty opens of lesson 7 on a slow tablet: `python -m benchmarks.whole_pages`.

The processor is slowed six times, and the widgets' state is held back until the worst moment.
"""

import shutil
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import Browser, Page
from playwright.sync_api import TimeoutError as TimedOut

from benchmarks.report import Report
from dicekit.disk import shipped_lessons
from tests.support.browser import launched_chromium, watched_page
from tests.support.devices import IS_WHOLE, STATE_HELD_BACK
from tests.support.front_ends import play_url
from tests.support.lessons import widget_cells
from tests.support.notebooks import NEEDS_VOILA, with_cells
from tests.support.protocols import LESSON
from tests.support.servers import running_server

OPENS, SLOWER = 50, 6


def opens_whole(page: Page, url: str) -> bool:
    page.goto(url, wait_until="commit")
    with suppress(TimedOut):
        page.wait_for_function(IS_WHOLE, arg=widget_cells(LESSON), polling=250, timeout=90_000)
        assert page.evaluate("window.wasHeld"), "The state was not held back"
        return True
    return False


def whole_opens(browser: Browser, url: str) -> int:
    with watched_page(browser) as watched:
        page = watched.page
        page.add_init_script(STATE_HELD_BACK)
        tools = page.context.new_cdp_session(page)
        tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
        return sum(opens_whole(page, url) for _ in range(OPENS))


def main() -> int:
    report = Report()
    with tempfile.TemporaryDirectory() as name, launched_chromium() as browser:
        light = Path(shutil.copy(shipped_lessons() / f"{LESSON}.ipynb", name))
        heavy = with_cells(light, Path(name, "heavy.ipynb"), NEEDS_VOILA)
        with running_server("play", Path(name)) as server:
            for view, notebook in {"the light page": light.name, "Voila": heavy}.items():
                whole = whole_opens(browser, play_url(server, notebook))
                report.at_least(f"Whole pages of {OPENS}, in {view}", whole, OPENS)
    return bool(report.missed)


if __name__ == "__main__":
    sys.exit(main())
