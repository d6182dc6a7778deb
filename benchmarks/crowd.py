"""Clicks in a crowd, and beside a classmate who hammers a button: `python -m benchmarks.crowd`.

Every click rolls a die in lesson 7's lab. It is timed in a real page, until the frame that shows
it, and by protocol, until the server's answer. In the crowd, everyone has done the lesson's
questions, and the teacher's grid is open in another real page.
"""

import re
import sys
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import product
from random import Random
from statistics import quantiles

from playwright.sync_api import Browser, Page

from benchmarks.arriving import open_at_once, page_on
from benchmarks.clicking import CLICK
from benchmarks.hammering import hammering
from benchmarks.report import Report
from benchmarks.servers import mebibytes, settle
from dicekit.curriculum.course import Course
from dicekit.curriculum.steps import steps_in
from tests.support.browser import launched_chromium
from tests.support.classes import FAIR_DICE, try_at
from tests.support.classroom import Device, database_of, joined, running_class
from tests.support.controls import button
from tests.support.protocols import LESSON, LightPage
from tests.support.servers import Server

LEARNERS, CLICKS, SECONDS_APART = 300, 12, 5
TIMED, TIMED_APART = 200, 0.05
ROLL = ["[data-lab=lab] [data-act=roll][value='1']", ["[data-lab=lab]"]]
POOL = "data-pool"
STEPS = [step.id for step in steps_in(Course().notebook(LESSON), FAIR_DICE)]


def p95(times: Sequence[float]) -> float:
    return quantiles(times, n=20, method="inclusive")[-1]


def click(page: LightPage) -> float:
    began = time.perf_counter()
    page.roll()
    return 1000 * (time.perf_counter() - began)


def timed(page: Page, device: Device) -> tuple[float, float]:
    """The 95th-percentile click in milliseconds, in the page and by protocol. They take turns."""
    in_page, by_protocol = [], []
    with device.open() as speaker:
        for _ in range(TIMED):
            in_page.append(page.evaluate(CLICK, ROLL))
            time.sleep(TIMED_APART)
            by_protocol.append(click(speaker))
            time.sleep(TIMED_APART)
    return p95(in_page), p95(by_protocol)


def work_away(page: LightPage, start: float) -> None:
    """Click and change step every 5 s, and ask for the class's results as if in view."""
    clicks, poll_at = [start + number * SECONDS_APART for number in range(CLICKS)], start + 1
    while clicks:
        time.sleep(max(0, min(clicks[0], poll_at) - time.monotonic()))
        if clicks[0] <= poll_at:
            page.write({"here": {"step": STEPS[-len(clicks)], "done": STEPS[: -len(clicks)]}})
            page.roll()
            clicks.pop(0)
        else:
            page.tell(page.panel(POOL), {"poll": True})
            poll_at += int(re.search(r"data-poll=(\d+)", page.html(POOL))[1]) / 1000


def miscounted(server: Server, names: list[str]) -> int:
    with database_of(server) as database:
        work = database.work(LESSON)
    return sum(sum(work[name]["faces"].value["counts"]) != CLICKS for name in names)


def fill_the_grid(server: Server, names: list[str], luck: Random) -> None:
    with database_of(server) as database:
        database.set_setting("lesson", LESSON)
        for name, part in product(names, FAIR_DICE.plan.marked):
            (tries,) = luck.choices([[True], [0, True], [0, 0]], [20, 6, 1])
            try_at(database, name, FAIR_DICE, part, *tries)


def seconds_to_pause(teacher: Page, page: Page, crowd: list[LightPage]) -> float:
    """From the teacher's click until a real page is covered, and every other has been told."""
    teacher.evaluate("addEventListener('click', () => (window.clickedAt = Date.now()), true)")
    button(teacher, "pause").click()
    page.locator(".dk-paused").wait_for()
    for one in crowd:
        while '"is_paused": true' not in one.socket.recv():
            pass
    seconds = time.time() - teacher.evaluate("clickedAt") / 1000
    button(teacher, "pause", "off").click()
    page.locator(".dk-paused").wait_for(state="hidden")
    return float(seconds)


def in_a_crowd(
    server: Server, page: Page, teacher: Page, speaker: Device, report: Report
) -> tuple[float, float]:
    names, luck = [f"Learner {number}" for number in range(LEARNERS)], Random(1)
    fill_the_grid(server, names, luck)
    before = mebibytes(server)
    with ExitStack() as stack, ThreadPoolExecutor(LEARNERS) as threads:
        crowd = [stack.enter_context(joined(server, name).open()) for name in names]
        teacher.goto(server.address)
        teacher.locator(".dk-class-grid tbody tr").nth(LEARNERS - 1).wait_for()
        starts = [time.monotonic() + 1 + luck.uniform(0, SECONDS_APART) for _ in crowd]
        working = threads.map(work_away, crowd, starts)
        time.sleep(2 * SECONDS_APART)
        times = timed(page, speaker)
        list(working)
        report.at_most("MiB (PSS) more for each", (mebibytes(server) - before) / LEARNERS, 3)
        report.at_most("Learners with a roll lost or counted twice", miscounted(server, names), 0)
        report.at_most("Seconds to pause them all", seconds_to_pause(teacher, page, crowd), 1)
        teacher.close()
    return times


def measure(browser: Browser, server: Server, stack: ExitStack, report: Report) -> None:
    # Names are dealt to the two workers by their letters. These three go to the same one.
    page = page_on(browser, joined(server, "Ana 1"), stack)
    open_at_once([page], server.origin)
    speaker = joined(server, "Ana 3")
    settle()
    alone = timed(page, speaker)
    teacher = browser.new_page(viewport={"width": 1366, "height": 650})
    beside = {f"Among {LEARNERS}": in_a_crowd(server, page, teacher, speaker, report)}
    with hammering(joined(server, "Ana 5")):
        beside["Beside a hammerer"] = timed(page, speaker)
    for company, times in beside.items():
        for kind, many, one in zip(("in a page", "by protocol"), times, alone, strict=True):
            report.at_most(f"{company}, {kind}: p95 {many:.1f} ms / {one:.1f} ms", many / one, 5)


if __name__ == "__main__":
    report = Report()
    with launched_chromium() as browser, running_class() as server, ExitStack() as stack:
        measure(browser, server, stack, report)
    sys.exit(bool(report.missed))
