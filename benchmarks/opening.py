"""From opening a lesson until its page is whole: `python -m benchmarks.opening`."""

import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from benchmarks.report import Report
from benchmarks.servers import settle, stock_voila
from dicekit.disk import shipped_lessons
from tests.support.browser import launched_chromium, watched_page
from tests.support.course import LESSONS, START
from tests.support.devices import IS_WHOLE
from tests.support.front_ends import play_url
from tests.support.lessons import widget_cells
from tests.support.notebooks import write_notebook
from tests.support.protocols import LESSON
from tests.support.servers import Server, running_server
from tests.support.wifi import wifi_to

RUNS = 3
POOR_WIFI = 2_000_000  # bits a second
BARE = "import ipywidgets\nipywidgets.Button(description='Roll')"
HAS_BUTTON = "[...document.querySelectorAll('#rendered_cells button')].some(b => b.offsetWidth)"


def seconds_to_open(browser: Browser, url: str, lesson: str | None) -> float:
    """In a new profile, so that the browser has nothing in its cache. None is the bare button."""
    is_ready, widgets = (IS_WHOLE, widget_cells(lesson)) if lesson else (HAS_BUTTON, None)
    with watched_page(browser) as watched:
        settle()
        began = time.perf_counter()
        watched.page.goto(url, wait_until="commit")
        watched.page.wait_for_function(is_ready, arg=widgets, polling=25, timeout=90_000)
        return time.perf_counter() - began


def first_visit(browser: Browser, url: str) -> tuple[float, float]:
    """The seconds and the kilobytes that lesson 7 takes on poor Wi-Fi."""
    origin, _, rest = url.partition("/voila/")
    with wifi_to(origin, POOR_WIFI) as wifi:
        seconds = seconds_to_open(browser, f"{wifi.origin}/voila/{rest}", LESSON)
        return seconds, wifi.bytes_down / 1000


def on_poor_wifi(browser: Browser, server: Server, report: Report) -> None:
    ours, size = first_visit(browser, play_url(server, f"{LESSON}.ipynb"))
    with stock_voila(shipped_lessons()) as origin:
        stock, stock_size = first_visit(browser, f"{origin}/voila/render/{LESSON}.ipynb")
    report.at_most(f"kB for lesson 7 (stock Voila: {stock_size:,.0f})", size, 300)
    report.at_least(f"At 2 Mbit/s: stock Voila {stock:.1f} s / {ours:.2f} s", stock / ours, 10)


def on_loopback(browser: Browser, server: Server, report: Report) -> None:
    with tempfile.TemporaryDirectory() as folder, stock_voila(Path(folder)) as origin:
        bare = f"{origin}/voila/render/{write_notebook(Path(folder, 'bare.ipynb'), [BARE])}"
        for name in (START, *(lesson.name for lesson in LESSONS)):
            visits = ((play_url(server, f"{name}.ipynb"), name), (bare, None))
            runs = [[seconds_to_open(browser, *visit) for visit in visits] for _ in range(RUNS)]
            ours, stock = map(median, zip(*runs, strict=True))
            report.at_least(f"{name}: a bare button {stock:.2f} s / {ours:.2f} s", stock / ours, 2)


def main() -> int:
    report = Report()
    with launched_chromium() as browser, running_server("play") as server:
        on_poor_wifi(browser, server, report)
        on_loopback(browser, server, report)
    return bool(report.missed)


if __name__ == "__main__":
    sys.exit(main())
