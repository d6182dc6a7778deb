"""The ways of working a page: by mouse, by keyboard alone, and by touch alone.

A test calls `press` and `write`, and the page's hand decides how. A page has the mouse until it
is given another hand. A hand notes each fault, so that one run lists them all.
"""

from pathlib import Path
from weakref import WeakKeyDictionary

from playwright.sync_api import Locator, Page

WATCH = (Path(__file__).parent / "hands.js").read_text(encoding="utf-8")
# A person does not press one place twice within a double tap, unless fast taps count there. The
# last press is dated a second back, since thousands of real pauses would take many minutes.
PAUSE = """async (node, isKey) => {
  const place = () => (isKey ? null : node.getBoundingClientRect());
  if (window.dicekitTaps?.first) window.dicekitTaps.first.time -= 1000;
  while (window.dicekitTaps?.isSecond(node.closest("button, input"), place(), performance.now())) {
    await new Promise((done) => setTimeout(done, 10));
  }
}"""
_hands: "WeakKeyDictionary[Page, Mouse]" = WeakKeyDictionary()


def aim_at(control: Locator) -> None:
    control.evaluate(f"node => (node.scrollIntoViewIfNeeded(), ({PAUSE})(node))")


class Mouse:
    name, theme = "mouse", None

    def press(self, control: Locator) -> None:
        aim_at(control)
        control.click()

    def write(self, field: Locator, text: str) -> None:
        field.fill(text)


class Alone(Mouse):
    """A hand with no other to help it. Any other kind of input is a fault."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self._faults: list[str] = []
        page.expose_function("noteFault", self.note)
        page.add_init_script(f"{WATCH}\nwatchHand({self.name!r});")
        _hands[page] = self

    def note(self, fault: str) -> None:
        self._faults.append(fault)

    def take_faults(self) -> list[str]:
        if not self.page.is_closed():
            self.page.evaluate("window.hand?.settle()")
        faults, self._faults = list(dict.fromkeys(self._faults)), []
        return faults


class Keyboard(Alone):
    name, theme = "keyboard", "dark"
    options = {"viewport": {"width": 1280, "height": 900}}  # noqa: RUF012

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._presses = 0

    def reach(self, control: Locator) -> str:
        """Arrive at a control by a real Tab from the stop before it. Returns its kind."""
        self.page.wait_for_function("node => hand.isReady(node)", arg=control.element_handle())
        if not control.evaluate("node => hand.approach(node)"):
            # A step back from Present mode's first stop would leave that mode.
            is_first = control.evaluate("node => node.matches('.dk-presenting .dk-roll')")
            for key in ("Tab", "Shift+Tab") if is_first else ("Shift+Tab", "Tab"):
                self.page.keyboard.press(key)
        return control.evaluate("node => hand.arrive(node)")

    def press(self, control: Locator) -> None:
        kind = self.reach(control)
        self._presses += 1
        if kind == "radio":
            self._arrow_to(control)
        is_space = kind in ("radio", "checkbox") or (kind != "a" and self._presses % 2)
        press_key(self.page, "Space" if is_space else "Enter")

    def _arrow_to(self, radio: Locator) -> None:
        for _ in range(self.page.get_by_role("radio").count()):
            if radio.evaluate("node => node === document.activeElement"):
                return
            self.page.keyboard.press("ArrowRight")
        raise AssertionError(f"The arrow keys do not reach {radio}.")

    def write(self, field: Locator, text: str) -> None:
        self.reach(field)
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.type(text)

    def tab_through(self) -> None:
        """Tab from the top of the page to its end. That must pass every control: no trap."""
        for _ in range(self.page.evaluate("hand.startTour()")):
            self.page.keyboard.press("Tab")
        self.page.evaluate("hand.endTour()")


class Touch(Alone):
    name, theme = "touch", "light"
    options = {"viewport": {"width": 768, "height": 1024}, "has_touch": True}  # noqa: RUF012

    def press(self, control: Locator) -> None:
        aim_at(control)
        control.tap()

    def write(self, field: Locator, text: str) -> None:
        """Words come from the tablet's own keyboard, which a tap must be able to bring up."""
        self.press(field)
        assert field.get_attribute("inputmode") != "none", f"{text!r} is not on the keypad."
        field.fill(text)


def hand_of(page: Page) -> Mouse:
    return _hands.get(page) or Mouse()


def press(control: Locator) -> None:
    hand_of(control.page).press(control)


def press_key(page: Page, key: str) -> None:
    """Press whichever control has the focus."""
    page.evaluate(f"({PAUSE})(document.activeElement, true)")
    page.keyboard.press(key)


def write(field: Locator, text: str) -> None:
    hand_of(field.page).write(field, text)
