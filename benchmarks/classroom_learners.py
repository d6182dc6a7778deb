"""The benchmark's two kinds of learner: in a real page, and speaking a page's protocol."""

import time
from collections.abc import Callable

from playwright.sync_api import Page

from dicekit.course.outline import outline_of
from dicekit.teaching.questions import drawn
from tests.support.classroom import LESSON, LivePage

CLICKS, SECONDS_APART = 20, 2
# Which clicks answer a question. The rest roll one die.
ANSWERS = {3: "share", 8: "fair-chance", 13: "expect"}
ROLLS = CLICKS - len(ANSWERS)

# The page clicks and times by itself, so that the three need no turns at Playwright.
CLICK_IN_PAGE = """([steps, start, apart]) => {
  const sleep = (ms) => new Promise((done) => setTimeout(done, ms));
  window.clicking = (async () => {
    const seconds = [];
    for (const [number, [mark, button, typed]] of steps.entries()) {
      await sleep(start + number * apart - Date.now());
      const card = document.querySelector(mark);
      if (typed) card.querySelector("input").value = typed;
      const changed = new Promise((done) => {
        const changes = { subtree: true, childList: true, characterData: true };
        new MutationObserver((_, self) => (self.disconnect(), done())).observe(card, changes);
      });
      const began = performance.now();
      card.querySelector(button).click();
      await changed;
      seconds.push((performance.now() - began) / 1000);
    }
    return seconds;
  })();
}"""


def click_by_protocol(page: LivePage, start: float) -> list[float]:
    """The seconds that each click took. The first is at `start`, by the wall clock."""
    seconds = []
    for number in range(CLICKS):
        time.sleep(max(0, start + number * SECONDS_APART - time.time()))
        began = time.perf_counter()
        page.answer(ANSWERS[number]) if number in ANSWERS else page.roll()
        seconds.append(time.perf_counter() - began)
    return seconds


def click_in_page(page: Page, start: float) -> Callable[[], list[float]]:
    """Set a page clicking. The call that this returns waits for its times."""
    steps = [_step(page, ANSWERS.get(number)) for number in range(CLICKS)]
    page.evaluate(CLICK_IN_PAGE, [steps, start * 1000, SECONDS_APART * 1000])
    return lambda: page.evaluate("window.clicking")


def _step(page: Page, question: str | None) -> list[str]:
    if question is None:
        return ["[data-lab=lab]", "[data-act=roll][value='1']", ""]
    mark = f"[data-question='{question}']"
    seed = int(page.locator(mark).get_attribute("data-seed"))
    right = drawn(outline_of(LESSON).plan.marked[question], seed).right_text
    return [mark, "[data-act=check]", right]
