"""A class of 30 on one machine: `python -m benchmarks.classroom`. It takes about four minutes.

The teacher has chosen the lesson, and the server has settled, before the class arrives.
"""

import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from random import Random
from statistics import quantiles

from playwright.sync_api import Browser, Page

from benchmarks.classroom_learners import (
    ANSWERS,
    ROLLS,
    SECONDS_APART,
    click_by_protocol,
    click_in_page,
)
from benchmarks.report import Report
from benchmarks.servers import family, stock_voila
from dicekit.serving.folders import shipped_lessons
from tests.support.browser import launched_chromium, watched_page
from tests.support.classroom import LESSON, Device, LivePage, database_of, joined, running_class
from tests.support.servers import Server

LEARNERS, IN_PAGES = 30, 3
PATH = f"/voila/render/{LESSON}.ipynb"
PATIENCE = 240
Learners = tuple[list[Page], list[LivePage]]


def arrive(
    browser: Browser, devices: list[Device], stack: ExitStack, in_pages: int
) -> tuple[float, Learners]:
    """Open the lesson on every device at once: the seconds until the last is ready, and them."""
    pages = [stack.enter_context(watched_page(browser)).page for _ in range(in_pages)]
    for page, device in zip(pages, devices, strict=False):
        cookies = device.cookies.items()
        page.context.add_cookies(
            [{"name": n, "value": v, "url": device.origin} for n, v in cookies]
        )
    began = time.perf_counter()
    with ThreadPoolExecutor(LEARNERS) as threads:
        others = threads.map(lambda device: LivePage(device, PATH), devices[in_pages:])
        for page in pages:
            page.evaluate("url => void setTimeout(() => location = url)", devices[0].origin + PATH)
        for page in pages:
            page.locator(".dk-ticket").wait_for(timeout=PATIENCE * 1000)
        speakers = list(others)
    seconds = time.perf_counter() - began
    for speaker in speakers:
        stack.enter_context(speaker)
    return seconds, (pages, speakers)


def click(learners: Learners, delays: list[float]) -> tuple[float, float]:
    """The 95th-percentile click in milliseconds, in pages and by protocol."""
    pages, speakers = learners
    starts = [time.time() + 2 + delay for delay in delays]
    endings = [click_in_page(page, start) for page, start in zip(pages, starts, strict=False)]
    with ThreadPoolExecutor(LEARNERS) as threads:
        spoken = list(threads.map(click_by_protocol, speakers, starts[len(pages) :]))
    in_pages, by_protocol = (
        1000 * quantiles([one for each in times for one in each], n=20, method="inclusive")[-1]
        for times in ([ending() for ending in endings], spoken)
    )
    return in_pages, by_protocol


def mebibytes(server: Server) -> float:
    return sum(one.memory_full_info().pss for one in family(server.process.pid)) / 2**20


def settle(server: Server) -> None:
    """Wait until the server has stopped starting kernels."""
    kernels = None
    while kernels != (kernels := server.kernels()) or not kernels:
        time.sleep(4)


def miscounted(server: Server, names: list[str]) -> int:
    """How many learners' saved rolls and answers are not just what they did."""
    with database_of(server) as database:
        work = database.work(LESSON)
    return sum(
        sum(work[name]["faces"].value["counts"]) != ROLLS
        or any(not work[name][question].value["first"]["right"] for question in ANSWERS.values())
        for name in names
    )


def measure_class(browser: Browser, report: Report) -> float:
    names, luck = [f"Learner {number}" for number in range(LEARNERS)], Random(1)
    with running_class() as server:
        with database_of(server) as database:
            database.set_setting("lesson", LESSON)
        settle(server)
        with ExitStack() as stack:
            devices = [joined(server, name) for name in names]
            arrival, learners = arrive(browser, devices, stack, IN_PAGES)
            together = click(learners, [luck.uniform(0, SECONDS_APART) for _ in names])
            memory = mebibytes(server) / LEARNERS
            report.at_most("Learners with work lost or counted twice", miscounted(server, names), 0)
        settle(server)
        with ExitStack() as stack:  # One of each kind, taking turns, so that each is alone.
            devices = [joined(server, name) for name in ("Lone page", "Lone protocol")]
            alone = click(arrive(browser, devices, stack, 1)[1], [0, SECONDS_APART / 2])
    for kind, many, one in zip(("in a page", "by protocol"), together, alone, strict=True):
        report.at_most(f"p95 click {kind}: {many:.0f} ms / {one:.0f} ms alone", many / one, 5)
    report.at_most("MiB (PSS) a learner, the server's share included", memory, 80)
    return arrival


def main() -> int:
    report = Report()
    with launched_chromium() as browser:
        ours = measure_class(browser, report)
        with ExitStack() as stack:
            # On TCP, one of 30 stock kernels may lose its port to another, and never start.
            peer = stock_voila(shipped_lessons(), "--KernelManager.transport=ipc")
            origin = stack.enter_context(peer)
            devices = [Device(origin, patience=PATIENCE) for _ in range(LEARNERS)]
            stock, _ = arrive(browser, devices, stack, IN_PAGES)
    report.at_least(f"Last of 30 ready: stock Voila {stock:.1f} s / {ours:.1f} s", stock / ours, 3)
    return bool(report.missed)


if __name__ == "__main__":
    sys.exit(main())
