"""Going from step to step, and what must hold of each."""

import os
from itertools import count
from pathlib import Path

from playwright.sync_api import expect

from tests.support.audit import STILL, audit
from tests.support.front_ends import play_url
from tests.support.hands import Keyboard, hand_of, press

WINDOWS = {
    "Chromebook": {"width": 1366, "height": 650},
    "tablet": {"width": 1024, "height": 768},
    "upright tablet": {"width": 768, "height": 1024},
}
FITS = (Path(__file__).parent / "fits.js").read_text(encoding="utf-8")
PICTURES = os.environ.get("DICEKIT_PICTURES")  # a folder for a screenshot of each step
_taken = count(1)


def open_steps(page, server, name, theme=None, step=""):
    page.goto(play_url(server, f"{name}.ipynb", theme, view="") + (step and f"#{step}"))
    wait_for_steps(page)


def show_whole(page):
    """Leave the steps for the whole lesson, by the way that the list of steps offers."""
    wait_for_steps(page)
    page.goto(page.locator(".dk-contents a").get_attribute("href"))
    page.locator(".dk-ticket").wait_for()


def wait_for_steps(page):
    page.locator("body.dk-stepping .dk-header").wait_for()


def step_of(page):
    return page.evaluate("dicekitSteps.step.id")


def here(page, selector):
    """What matches on the step that is on show."""
    return page.locator(f"{selector} >> visible=true")


def go_on(page):
    """Press Next. At the last step it does nothing, and returns False."""
    if not page.evaluate("Boolean(dicekitSteps.after)"):
        return False
    before = step_of(page)
    press(page.locator(".dk-next"))
    assert step_of(page) != before
    expect(page.locator(".dk-place-name")).to_be_focused()
    return True


def go_to(page, step):
    """Follow a link to a step."""
    page.evaluate("step => (location.hash = step)", step)
    page.wait_for_function("step => dicekitSteps.step.id === step", arg=step)


def open_menu(page):
    if page.locator(".dk-menu[aria-expanded=false]").count():
        press(page.locator(".dk-menu"))


def check_fit(page, moment="midway"):
    """Note with the page's hand where the step does not fit a window. One hand is enough."""
    hand, usual = hand_of(page), page.viewport_size
    if isinstance(hand, Keyboard) or not page.evaluate("'dicekitSteps' in window"):
        return
    step, number = step_of(page), next(_taken)
    page.evaluate(
        "document.activeElement.matches('input, textarea') && document.activeElement.blur()"
    )
    for name, size in WINDOWS.items():
        page.set_viewport_size(size)
        for fault in page.evaluate(FITS):
            hand.note(f"#{step}, {moment}, on a {name}: {fault}")
        if PICTURES:
            page.evaluate(STILL)
            lesson = Path(page.url.partition("?")[0]).stem
            page.screenshot(path=Path(PICTURES, lesson, name, f"{number:03} {step} {moment}.png"))
    if page.viewport_size != usual:
        page.set_viewport_size(usual)


def each_step(page):
    """Yields each step's id for the caller to do it, and checks it before and after."""
    while True:
        # Words stay as they are, and a question only grows, so measuring those later is enough.
        if here(page, ".dk-card:not(.dk-question, .dk-prediction, .dk-finding), .dk-table").count():
            check_fit(page, "on arrival")
        yield step_of(page)
        expect(page.locator(".dk-next.dk-lit"), f"#{step_of(page)} is not done").to_be_visible()
        expect(here(page, ".dk-problem:not(:empty), .dk-gone, .failure")).to_have_count(0)
        check_fit(page, "when done")
        audit(page, tour=True)
        if not go_on(page):
            return
