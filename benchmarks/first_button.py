"""From opening a lesson to its first button: `python -m benchmarks.first_button`."""

import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import psutil
from playwright.sync_api import Browser

from benchmarks.report import Report
from benchmarks.servers import stock_voila
from dicekit.course.outline import LESSONS, START
from tests.support.browser import launched_chromium, watched_page
from tests.support.front_ends import play_url
from tests.support.notebooks import write_notebook
from tests.support.servers import running_server, wait_for

RUNS = 3
BARE = "import ipywidgets\nipywidgets.Button(description='Roll')"


def seconds_to_a_button(browser: Browser, url: str) -> float:
    """In a new profile, so that the browser has nothing in its cache."""
    with watched_page(browser) as watched:
        wait_for(lambda: psutil.cpu_percent(0.5) < 20, "the machine to be quiet")
        began = time.perf_counter()
        watched.page.goto(url, wait_until="commit")
        watched.page.wait_for_function(
            "[...document.querySelectorAll('#rendered_cells button')].some(b => b.offsetWidth)"
        )
        return time.perf_counter() - began


def main() -> int:
    report = Report()
    with (
        tempfile.TemporaryDirectory() as folder,
        launched_chromium() as browser,
        running_server("play") as server,
    ):
        bare = write_notebook(Path(folder, "bare.ipynb"), [BARE])
        with stock_voila(Path(folder)) as origin:
            for name in (START, *(lesson.name for lesson in LESSONS)):
                urls = (play_url(server, f"{name}.ipynb"), f"{origin}/voila/render/{bare}")
                times: tuple[list[float], list[float]] = ([], [])
                for _ in range(RUNS):
                    for url, seconds in zip(urls, times, strict=True):
                        seconds.append(seconds_to_a_button(browser, url))
                ours, stock = map(median, times)
                report.at_most(f"{name}: {ours:.2f} s / {stock:.2f} s", ours / stock, 1.5)
    return bool(report.missed)


if __name__ == "__main__":
    sys.exit(main())
