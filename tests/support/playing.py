"""Playing a game in a browser, as a learner does."""

from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Locator, expect

from tests.support import hands
from tests.support.controls import button, game_button, meeting_button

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
    again = button(table, "again")
    due = table.locator(".dk-roll:enabled, .dk-choice:enabled")
    for click in range(MOST_CLICKS):
        due.or_(again).first.wait_for()
        # The sentence changes a moment before the buttons do.
        if not (reason := _reason(table)):
            again.wait_for()
            return sentence(table).inner_text()
        choice = ("high", "low", "share")[click % 3]
        control = _next_move(table, reason, choice)
        with _answered(table):
            hands.press(control) if click < BY_HAND else control.and_(due).dispatch_event("click")
    raise AssertionError(f"The game did not end in {MOST_CLICKS} clicks.")


def take_a_step(table: Locator) -> None:
    """Roll, or share the square if that is what the game asks."""
    press(table, _next_move(table, _reason(table), "share"))


def _reason(table: Locator) -> str:
    """What the next move is for, in any language. It is empty once the game is over."""
    return sentence(table).get_attribute("data-due") or ""


def _next_move(table: Locator, reason: str, choice: str) -> Locator:
    return meeting_button(table, choice) if reason == "meeting" else game_button(table, "roll")
