"""The memory that a learner takes on a hub: `python -m benchmarks.hub`. Linux only.

Each learner has a server of their own, with one lesson open live and its charts drawn.
"""

import tempfile
from pathlib import Path

import psutil
from playwright.sync_api import Browser

from tests.deploy.hosts import Hub, running_hub
from tests.support.browser import launched_chromium, watched_page
from tests.support.controls import button
from tests.support.learner import predict, use

LESSONS = ("01-pips", "05-the-great-race", "07-fair-dice", "12-the-long-voyage", "13-design-a-game")


def mebibytes(processes: list[psutil.Process], kind: str) -> float:
    return sum(getattr(one.memory_full_info(), kind) for one in processes) / 2**20


def open_lesson(browser: Browser, hub: Hub, lesson: str) -> None:
    with watched_page(browser) as watched:
        page = watched.page
        hub.sign_in(page, f"learner-{lesson}", f"voila/render/lessons/{lesson}.ipynb?view=all")
        page.locator(".dk-ticket").wait_for()
        predict(page)
        for pretend in button(page, "pretend").element_handles():
            if pretend.is_visible():
                use(button(page, "pretend").first)
        page.close()  # without a goodbye, so that its session stays to be measured


def main() -> None:
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        running_hub(Path(folder)) as hub,
        launched_chromium() as browser,
    ):
        itself = psutil.Process(hub.process.pid)
        for lesson in LESSONS:
            open_lesson(browser, hub, lesson)
        learners = {lesson: hub.processes_of(f"learner-{lesson}") for lesson in LESSONS}
        assert all(len(own) == 2 for own in learners.values()), "each has a server and a worker"
        rows = dict(learners)
        theirs = {one for own in learners.values() for one in own}
        rows["the hub, its proxy and its culler"] = [
            one for one in (itself, *itself.children()) if one not in theirs
        ]
        print(f"{'MiB':40}{'PSS':>8}{'RSS':>8}")
        for name, processes in rows.items():
            print(f"{name:40}{mebibytes(processes, 'pss'):8.0f}{mebibytes(processes, 'rss'):8.0f}")


if __name__ == "__main__":
    main()
