"""Timing clicks in Chromium: from the click to the first frame that shows its result."""

import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, WebSocket

from tests.support.browser import launched_chromium, watched_page
from tests.support.front_ends import open_in_play
from tests.support.notebooks import write_notebook
from tests.support.servers import Server, running_server

# Every watched part must change. The timer then stops after the next frame is painted.
# A roll for an island's weather may leave the board as it was. That gives no time.
CLICK = """async ([button, parts]) => {
  const changes = parts.map((part) => new Promise((resolve, reject) => {
    const timer = part === ".dk-board"
      ? setTimeout(resolve, 5_000, "still")
      : setTimeout(reject, 20_000, new Error(`${part} did not change`));
    const node = document.querySelector(part);
    const observer = new MutationObserver(async () => {
      const picture = node.querySelector("img");
      if (part.includes("output") && !picture) return;
      observer.disconnect();
      clearTimeout(timer);
      if (part.includes("output")) await picture.decode();
      resolve();
    });
    observer.observe(node, {subtree: true, childList: true, characterData: true, attributes: true});
  }));
  // Clicks fall anywhere between two frames, as a person's do.
  await new Promise((resolve) => setTimeout(resolve, Math.random() * 17));
  const start = performance.now();
  document.querySelector(button).click();
  if ((await Promise.all(changes)).includes("still")) return null;
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
}"""


@dataclass(frozen=True)
class Subject:
    """A notebook's code, the button to click, and the parts that the click changes."""

    code: str
    button: str
    parts: Sequence[str]


@dataclass
class Clicker:
    subject: Subject
    page: Page
    times: list[float] = field(default_factory=list)
    sizes: list[int] = field(default_factory=list)
    _bytes: int = 0

    def listen(self, socket: WebSocket) -> None:
        socket.on("framereceived", self._count)
        socket.on("framesent", self._count)

    def _count(self, frame: str | bytes) -> None:
        self._bytes += len(frame.encode() if isinstance(frame, str) else frame)

    def click(self) -> None:
        self._clear_the_way()
        self._bytes = 0
        if not (time := self.page.evaluate(CLICK, [self.subject.button, self.subject.parts])):
            return
        self.times.append(time)
        self.page.wait_for_timeout(40)  # the last messages belong to this click
        self.sizes.append(self._bytes)

    def _clear_the_way(self) -> None:
        """Share a square, or play again, so that the next click is a roll. This is not timed."""
        if self.page.locator(".dk-roll:disabled").count():
            way = self.page.locator(".dk-choice:enabled, [data-act=again]").first
            way.dispatch_event("click")
            for part in (".dk-roll:enabled", *self.subject.parts):
                self.page.locator(part).first.wait_for()
            self.page.wait_for_timeout(300)

    @property
    def time(self) -> float:
        return median(self.times)

    def __str__(self) -> str:
        return f"{self.time:6.1f} ms {median(self.sizes):8,.0f} bytes"


@contextmanager
def opened(subjects: Mapping[str, Subject]) -> Iterator[tuple[Server, dict[str, Clicker]]]:
    """Each subject on a page of its own in `dicekit play`. With ipywidgets, that is Voila."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        for number, subject in enumerate(subjects.values()):
            write_notebook(folder / f"{number}.ipynb", [subject.code])
        server = stack.enter_context(running_server("play", folder))
        browser = stack.enter_context(launched_chromium())
        clickers = {}
        for number, (name, subject) in enumerate(subjects.items()):
            page = stack.enter_context(watched_page(browser)).page
            clickers[name] = Clicker(subject, page)
            page.on("websocket", clickers[name].listen)
            open_in_play(page, server, f"{number}.ipynb")
            for part in (subject.button, *subject.parts):
                page.locator(part).first.wait_for(state="attached")
        yield server, clickers


def take_turns(clickers: Mapping[str, Clicker], clicks: int = 100) -> None:
    """Click in turns of twenty, so that a slow spell of the machine slows every subject."""
    for clicker in clickers.values():
        for _ in range(5):  # warming up
            clicker.click()
        clicker.times.clear()
        clicker.sizes.clear()
    for _ in range(clicks // 20):
        for clicker in clickers.values():
            clicker.page.wait_for_timeout(2000)  # the last page's animation must not slow this one
            for _ in range(20):
                clicker.click()
    for name, clicker in clickers.items():
        print(f"{name:40}{clicker}")


def side_by_side(subjects: Mapping[str, Subject]) -> list[Clicker]:
    with opened(subjects) as (_, clickers):
        take_turns(clickers)
    return list(clickers.values())
