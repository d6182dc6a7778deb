"""Playing a game in a browser, as a learner does."""

from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Locator, expect

from tests.support import hands

MOST_CLICKS = 600
BY_HAND = 10  # A script makes the rest of a game's moves, as it need not pause between rolls.


def sentence(table: Locator) -> Locator:
    return table.locator(".dk-sentence[role=status]")


def press(table: Locator, control: Locator, key: str | None = None) -> None:
    """Use a control, and wait until the game has answered."""
    with _answered(table):
        hands.press_key(table.page, key) if key else hands.press(control)


@contextmanager
def _answered(table: Locator) -> Iterator[None]:
    told = sentence(table).locator("span").first
    before = told.get_attribute("data-key") or ""
    yield
    expect(told).not_to_have_attribute("data-key", before)


def play_to_the_end(table: Locator) -> str:
    """Roll, duel and gloat until someone has won. Returns the last sentence."""
    again = table.get_by_role("button", name="Play again")
    due = table.locator(".dk-roll:enabled, .dk-choice:enabled")
    for click in range(MOST_CLICKS):
        due.or_(again).first.wait_for()
        # The sentence changes a moment before the buttons do.
        said = sentence(table).inner_text()
        if said.endswith("!"):
            again.wait_for()
            return said
        choice = ("High wins", "Low wins", "Share")[click % 3]
        control = table.get_by_role("button", name=choice if said.endswith("?") else "Roll")
        with _answered(table):
            hands.press(control) if click < BY_HAND else control.and_(due).dispatch_event("click")
    raise AssertionError(f"The game did not end in {MOST_CLICKS} clicks.")


def take_a_step(table: Locator) -> None:
    """Roll, or share the square if that is what the game asks."""
    is_asked = sentence(table).inner_text().endswith("?")
    press(table, table.get_by_role("button", name="Share" if is_asked else "Roll"))
