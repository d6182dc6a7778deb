"""Finding a page's controls by what they do, so that a test outlives a change of wording.

Each function looks inside `place`, which is a page or a part of one.
"""

import json

from playwright.sync_api import Locator, Page

from tests.support.hands import press

Place = Page | Locator
AT_A_MEETING = ("share", "high", "low")  # in the order of their buttons


def _with(attribute: str, value: object) -> str:
    return "" if value is None else f"[{attribute}={json.dumps(str(value), ensure_ascii=False)}]"


def _named(name: str) -> str:
    """Each view renames its radio buttons, and keeps the name that they had in `data-name`."""
    return f":is({_with('name', name)}, {_with('data-name', name)})"


def button(place: Place, act: str, value: object = None) -> Locator:
    """The button on show that sends `act` to its panel, with that value if one is given."""
    return place.locator(f"button{_with('data-act', act)}{_with('value', value)}:visible")


def field(place: Place, name: str, value: object = None) -> Locator:
    """The box, tick or list of that name. A value picks one of a set of radio buttons."""
    return place.locator(f":is(input, textarea, select){_named(name)}{_with('value', value)}")


def file_box(place: Place, act: str) -> Locator:
    return place.locator(f"input[type=file]{_with('data-act', act)}")


def fold_over(place: Place, name: str) -> Locator:
    """The line that unfolds the part in which the field of that name is."""
    return place.locator(f"details:has({_named(name)}) > summary")


def submit_button(place: Place) -> Locator:
    """The button that sends what was typed into a plain form."""
    return place.locator("form:has(input) button")


def notice_button(page: Page) -> Locator:
    """The way on that the page offers when it has lost its session."""
    return page.locator("#notice button")


def link_to(place: Place, notebook: str) -> Locator:
    return place.locator(f"a[href*='{notebook}.']:visible")


def activity_card(place: Place, name: str) -> Locator:
    """The card that `lesson.activity(name)` shows."""
    return place.locator(_with("data-activity", name))


def section(place: Place, key: str) -> Locator:
    """A part of the teacher's page."""
    return place.locator(f"section{_with('data-key', key)}")


def keypad_key(place: Place, digit: object) -> Locator:
    """An empty `digit` is the key that rubs out."""
    return place.locator(_with("data-type", digit))


def right_reply(place: Place) -> Locator:
    """What a question says once it has the right answer."""
    return place.locator(".dk-question .dk-reply.dk-yes")


def presenter(place: Place, job: str) -> Locator:
    """Present mode's "present" or "pause" switch, or its "reveal" button."""
    return place.locator(f"{_with('data-presenter', job)}:visible")


def game_button(place: Place, move: str) -> Locator:
    """A game's "roll" or "undo" button."""
    return place.locator(f"button.dk-{move}:visible")


def meeting_button(place: Place, choice: str) -> Locator:
    """The button for one of the choices that a boat has when it meets another."""
    return place.locator("button.dk-choice:visible").nth(AT_A_MEETING.index(choice))


def player_name(place: Place, number: int) -> Locator:
    """In a game's set-up, the box for the name of that player, counting from 1."""
    return place.locator(".dk-seats [name^=name-]").nth(number - 1)


def computer_tick(place: Place, number: int) -> Locator:
    """In a game's set-up, the tick that has the computer play for that player."""
    return place.locator(".dk-seats [name^=computer-]").nth(number - 1)


def open_tab(page: Page, name: str) -> None:
    """Turn to a tab of the teacher's page: "now", "results", "list" or "marks"."""
    press(button(page, "tab", name))
    page.locator(f".dk-tab[data-key^='{name} ']").wait_for(state="attached")


def yes_button(page: Page) -> Locator:
    """The button that agrees to the question that the teacher's page is asking."""
    return page.locator(".dk-sure .dk-danger")
