"""A classmate who finds the button that costs the server most, and presses it without a pause."""

import re
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from html import unescape
from threading import Event
from typing import NamedTuple

from tests.support.classroom import Device
from tests.support.course import LESSONS
from tests.support.protocols import LightPage

ROUNDS = 6  # through every button, since the costly ones are unlocked by the others


class Button(NamedTuple):
    panel: int  # its place on the page
    act: str
    value: str


def buttons(page: LightPage) -> list[Button]:
    found = []
    for place, state in enumerate(page.states.values()):
        for tag in re.findall(r"<button[^>]*>", state.get("html", "")):
            named = dict(re.findall(r'([\w-]+)="([^"]*)"', tag))
            if "data-act" in named and not re.search(r"\sdisabled", tag):
                found.append(Button(place, named["data-act"], unescape(named.get("value", ""))))
    return found


def press(page: LightPage, button: Button) -> float:
    """The seconds that it took."""
    panel, state = list(page.states.items())[button.panel]
    revision = int(re.search(r'data-revision="(\d+)"', state["html"])[1])
    began = time.perf_counter()
    page.tell(panel, {"act": button.act, "revision": revision, "value": button.value, "fields": {}})
    return time.perf_counter() - began


def costs(page: LightPage) -> Iterator[tuple[float, Button]]:
    """A button costs the quicker of two presses, since a hammerer gets the good of any cache."""
    for _ in range(ROUNDS):
        for button in buttons(page):
            times = [press(page, button) for _ in range(2) if button in buttons(page)]
            if len(times) == 2:
                yield min(times), button


def costliest(device: Device) -> tuple[float, Button, str]:
    found = []
    for lesson in LESSONS:
        with device.open(lesson.name) as page:
            found += [(*cost, lesson.name) for cost in costs(page)]
    return max(found)


@contextmanager
def hammering(device: Device) -> Iterator[None]:
    cost, button, lesson = costliest(device)
    is_over, times = Event(), []

    def hammer() -> None:
        while not is_over.is_set():
            times.append(press(page, button))
            if times[-1] < cost / 4:  # It has run its million trials, and now only refuses.
                press(page, button._replace(act="clear"))

    with device.open(lesson) as page, ThreadPoolExecutor(1) as thread:
        assert button in buttons(page)
        hammered = thread.submit(hammer)
        try:
            yield
        finally:
            is_over.set()
        hammered.result()
    each = 1000 * sum(times) / len(times)
    print(
        f"Hammered in {lesson}: {button.act} {button.value}, {len(times)} times, {each:.0f} ms each"
    )
