"""What must hold of a page at any moment: axe-core finds nothing, and it fits a small window."""

from pathlib import Path

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import Page

from tests.support.hands import Alone, Keyboard, hand_of

WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# Zoom halves a window's size in CSS pixels, and that is all that a page sees of it.
SMALL_WINDOWS = {
    "360 px": {"width": 360, "height": 740},
    "200% zoom": {"width": 640, "height": 450},
}
MISFITS = (Path(__file__).parent / "misfits.js").read_text(encoding="utf-8")
# Words that are still fading in have no colour to judge yet, so each animation is run to its end.
STILL = """() => document.getAnimations().forEach(
    one => one.effect.getComputedTiming().endTime === Infinity || one.finish())"""
RUN_AXE = """async tags => {
    const widgets = [...document.querySelectorAll(".dk:not(.dk *)")];
    const otherSteps = ".dk-stepping .dk-cell:not(.dk-here, :has(.dk-bar))";
    const onShow = widgets.filter(one => !one.closest(otherSteps));
    const options = {runOnly: tags, resultTypes: ["violations"], preload: false};
    const found = await axe.run(onShow, options);
    return found.violations.flatMap(({id, nodes}) => nodes.map(
        node => `axe ${id}: ${node.html.slice(0, 160)} ${node.failureSummary}`));
}"""


def axe_findings(page: Page) -> list[str]:
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    page.evaluate(STILL)
    return page.evaluate(RUN_AXE, WCAG_22_AA)


def misfits(page: Page) -> list[str]:
    """What scrolls sideways, is cut off, or is too small to press, in each small window."""
    usual, found = page.viewport_size, []
    for name, size in SMALL_WINDOWS.items():
        page.set_viewport_size(size)
        found += [f"At {name}, {fault}" for fault in page.evaluate(MISFITS)]
    page.set_viewport_size(usual)
    return found


def audit(page: Page, tour: bool = False) -> None:
    """Note the page's faults with its hand, whose fixture fails the test on them.

    With `tour`, a keyboard also tabs through the whole page. A page with the mouse is let be.
    """
    hand = hand_of(page)
    if isinstance(hand, Alone):
        # The hands differ in theme, which changes no size, so one of them measures the windows.
        for fault in axe_findings(page) + (misfits(page) if isinstance(hand, Keyboard) else []):
            hand.note(fault)
    if tour and isinstance(hand, Keyboard):
        hand.tab_through()
