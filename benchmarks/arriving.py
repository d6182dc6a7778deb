"""A class arrives at once, with no lesson chosen: `python -m benchmarks.arriving`.

Three learners use real pages. The rest speak a page's protocol and fetch no script, which flatters
Voila, whose scripts are far larger.
"""

import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import psutil
from playwright.sync_api import Browser, Page

from benchmarks.report import Report
from benchmarks.servers import mebibytes, settle, stock_voila
from dicekit.disk import shipped_lessons
from tests.support.browser import launched_chromium, watched_page
from tests.support.classroom import Device, joined, running_class
from tests.support.devices import IS_WHOLE
from tests.support.lessons import widget_cells
from tests.support.protocols import LESSON, LightPage, OpenPage, VoilaPage

LEARNERS, IN_PAGES, DEVICES = 30, 3, 60
PATH = f"/voila/render/{LESSON}.ipynb"
PATIENCE = 400


def page_on(browser: Browser, device: Device, stack: ExitStack) -> Page:
    page = stack.enter_context(watched_page(browser)).page
    cookies = device.cookies.items()
    page.context.add_cookies([{"name": n, "value": v, "url": device.origin} for n, v in cookies])
    return page


def open_at_once(pages: list[Page], origin: str) -> None:
    for page in pages:
        page.evaluate("url => void setTimeout(() => location = url)", f"{origin}{PATH}?view=all")
    for page in pages:
        widgets = widget_cells(LESSON)
        page.wait_for_function(IS_WHOLE, arg=widgets, polling=100, timeout=PATIENCE * 1000)


def seconds_to_arrive(
    browser: Browser, devices: list[Device], kind: Callable[..., OpenPage], stack: ExitStack
) -> float:
    pages = [page_on(browser, device, stack) for device in devices[:IN_PAGES]]
    settle()
    began = time.perf_counter()
    with ThreadPoolExecutor(LEARNERS) as threads:
        others = threads.map(lambda device: kind(device, PATH), devices[IN_PAGES:])
        open_at_once(pages, devices[0].origin)
        for other in others:
            stack.enter_context(other)
    return time.perf_counter() - began


def against_stock_voila(browser: Browser, report: Report) -> None:
    with running_class() as server, ExitStack() as stack:
        devices = [joined(server, f"Learner {number}") for number in range(LEARNERS)]
        ours = seconds_to_arrive(browser, devices, LightPage, stack)
        report.at_most("MiB (PSS) for the whole server", mebibytes(server), 300)
    # On TCP, one of 30 stock kernels may lose its port to another, and never start.
    peer = stock_voila(shipped_lessons(), "--KernelManager.transport=ipc")
    with peer as origin, ExitStack() as stack:
        devices = [Device(origin, patience=PATIENCE) for _ in range(LEARNERS)]
        stock = seconds_to_arrive(browser, devices, VoilaPage, stack)
    report.at_least(f"Last of 30 whole: stock Voila {stock:.1f} s / {ours:.1f} s", stock / ours, 10)


def within_windows_sockets(browser: Browser, report: Report) -> None:
    """Here every device is a real page, since it is browsers that hold connections open."""
    with running_class() as server, ExitStack() as stack, ThreadPoolExecutor(1) as thread:
        devices = [joined(server, f"Learner {number}") for number in range(DEVICES)]
        pages = [page_on(browser, device, stack) for device in devices]
        process, counts, is_over = psutil.Process(server.process.pid), [], False

        def count_sockets() -> None:
            while not is_over:
                counts.append(len(process.net_connections("all")))
                time.sleep(0.02)

        counting = thread.submit(count_sockets)
        try:
            open_at_once(pages, server.origin)
        finally:
            is_over = True
        counting.result()
    report.at_most(f"Most sockets as 60 devices arrive ({counts[-1]} after)", max(counts), 512)


if __name__ == "__main__":
    report = Report()
    with launched_chromium() as browser:
        against_stock_voila(browser, report)
        within_windows_sockets(browser, report)
    sys.exit(bool(report.missed))
