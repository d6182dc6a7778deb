"""A real Chromium, whose pages reach nothing outside this machine."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from playwright.sync_api import Browser, Page, Route, WebSocket, expect, sync_playwright

from scripts.programs import HOW_TO_GET_ONE, find_chromium

# A pattern, so that Playwright tests it itself and loopback requests never wait on Python.
OUTSIDE = re.compile(r"^(https?|wss?)://(?!(127(\.\d+){3}|localhost|\[::1\])(:\d+)?/)")
FLAGS = (
    "--disable-gpu",
    "--disable-quic",
    "--no-proxy-server",
    # The browser's own background requests, and sockets, do not pass through a page's routes.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.*, EXCLUDE localhost",
)
PATIENCE_MS = 60_000
# anywidget raises this on a slow machine, before any code of ours runs. late.js recovers from it.
LATE_START = "[anywidget] Failed to initialize model."
# A live page carries JupyterLab's code, which says this when a JupyterLab tab opens beside it.
HARMLESS = 'Window name candidate "null" already exists'


@dataclass
class Watched:
    """A page, with what it should not have done."""

    page: Page
    outside_requests: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)  # uncaught JavaScript exceptions
    late_starts: list[str] = field(default_factory=list)

    def block(self, route: Route) -> None:
        self.outside_requests.append(route.request.url)
        route.abort()

    def note_error(self, error: str) -> None:
        if HARMLESS not in error:
            (self.late_starts if LATE_START in error else self.errors).append(error)

    def note_socket(self, socket: WebSocket) -> None:
        if OUTSIDE.match(socket.url):
            self.outside_requests.append(socket.url)


@contextmanager
def launched_chromium() -> Iterator[Browser]:
    """A headless browser. Having none is an error, never a reason to skip."""
    program = find_chromium()
    if program is None:
        raise RuntimeError(HOW_TO_GET_ONE)
    expect.set_options(timeout=PATIENCE_MS / 2)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=FLAGS)
        try:
            yield browser
        finally:
            browser.close()


def close_tab(page: Page) -> None:
    """Close a page as a user does, which lets a live page end its kernel."""
    with page.expect_event("close"):
        page.close(run_before_unload=True)


@contextmanager
def watched_page(browser: Browser, **options: Any) -> Iterator[Watched]:
    """A page in a fresh profile. The options are those of Playwright's `new_context`."""
    context = browser.new_context(**{"viewport": {"width": 1280, "height": 900}} | options)
    try:
        context.set_default_timeout(PATIENCE_MS)
        watched = Watched(context.new_page())
        context.route(OUTSIDE, watched.block)
        context.on(
            "weberror", lambda event: watched.note_error(f"{event.error}\n{event.error.stack}")
        )
        watched.page.on("websocket", watched.note_socket)
        yield watched
        if not watched.page.is_closed() and "/voila/render/" in watched.page.url:
            close_tab(watched.page)
    finally:
        context.close()
