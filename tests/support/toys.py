"""Playing with the toys of the counting lessons, and listening to them."""

import re
from html import unescape

from playwright.sync_api import expect

from tests.support.controls import button, keypad_key
from tests.support.learner import CONTENT, use
from tests.support.steps import check_fit

# A voice of our own. It notes what it is given, and with None where it is cut off.
VOICE = """
window.heard = [];
window.voices = [{ localService: true, lang: "en-GB" }];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => voices;
speechSynthesis.cancel = () => heard.push(null);
speechSynthesis.speak = ({ text }) => text && heard.push(text);
"""
ARROW = "Tap the big arrow."


def spoken(panel):
    """What a toy says by itself, where no step reads it aloud."""
    return unescape(re.search(r'data-now data-say="([^"]*)"', panel.html)[1])


def heard(page):
    """Each passage that has been spoken since this was last called."""
    return [line for one in page.evaluate("heard.splice(0)") if one for line in one.split("\n")]


def hurry(control):
    """Repeat by script a move that a hand has made, since a script waits out no double tap."""
    control.evaluate(
        f"""async node => {{
        const panel = node.closest(".dk-panel"), content = {CONTENT}, before = content(panel);
        node.click();
        for (const end = Date.now() + 20000; content(panel) === before; ) {{
            if (Date.now() > end) throw new Error(`Nothing came of ${{node.outerHTML}}`);
            await new Promise((done) => setTimeout(done, 10));
        }}
    }}"""
    )


def hurry_in(card, number):
    for digit in str(number):
        keypad_key(card, digit).dispatch_event("click")
    hurry(button(card, "check"))


def faces_on(card, move):
    dice = card.locator(f"[data-act={move}] .dk-die")
    return dice.evaluate_all("all => all.map(die => Number(die.ariaLabel))")


def rolled_on(card):
    return int(card.locator(".dk-dice-row .dk-die").get_attribute("aria-label"))


def win_the_stars(card, solve, by_hand=(0,)):
    """`solve(card, puzzle, tap)` wins one star. The page's own hand does those `by_hand`."""
    length = card.locator(".pip-stars i").count()
    for puzzle in range(length):
        expect(card.page.locator(".dk-next.dk-lit")).to_have_count(0)
        tap = use if puzzle in by_hand else hurry
        solve(card, puzzle, tap)
        expect(card.locator(".pip-won")).to_have_count(puzzle + 1)
        if not puzzle:
            check_fit(card.page, "with a star")
        if puzzle < length - 1:
            tap(button(card, "next"))
