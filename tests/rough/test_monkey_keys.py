"""Random keys and clicks in a real page. DICEKIT_MONKEY above 1 sends them to every lesson."""

import os
from random import Random

import pytest
from playwright.sync_api import expect

from dicekit.widgets.panel import FAULT
from tests.support.course import LESSONS, START
from tests.support.learner import open_lesson, sit
from tests.support.monkey import ODD

LENGTH = int(os.environ.get("DICEKIT_MONKEY", "1"))
NAMES = [START, *(lesson.name for lesson in LESSONS if LENGTH > 1 or lesson.number == 2)]
KEYS = [*["Tab", "Enter"] * 4, "Space", "Shift+Tab", "Escape", "ArrowDown", "Backspace", "7", "d"]
# Links and file dialogs would only take the monkey off the page.
STAY = """addEventListener("click", (event) => {
    if (event.target.closest("a, [type=file]")) event.preventDefault();
}, true)"""
POKE = """(share) => {
    const all = [...document.querySelectorAll(".dk :is(button, input, textarea):enabled")];
    const shown = all.filter((one) => one.checkVisibility());
    const control = shown[Math.floor(share * shown.length)];
    control.focus();
    control.click();
}"""


@pytest.mark.parametrize("name", NAMES)
def test_a_page_survives_random_keys_and_still_answers(page, play_server, name):
    luck = Random(name)
    open_lesson(page, play_server, name, learner=f"Monkey {name}")
    page.evaluate(STAY)
    for _ in range(150 if LENGTH == 1 else 400):
        roll = luck.random()
        if roll < 0.4:
            page.evaluate(POKE, luck.random())
        elif roll < 0.5:
            page.keyboard.insert_text(luck.choice(ODD)[:80])
        else:
            page.keyboard.press(luck.choice(KEYS))
    page.keyboard.press("Escape")
    # The kernel works in order, so once the bar has answered, it has dealt with everything.
    page.locator("[value=carry]").dispatch_event("click")
    expect(page.locator("[value=who]")).to_have_attribute("aria-expanded", "false", timeout=120_000)
    expect(page.get_by_text(FAULT)).to_have_count(0)
    expect(page.locator(".dk-gone")).to_have_count(0)
    sit(page, f"After {name}")
