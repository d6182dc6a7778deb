"""A plain web host on loopback, with the worst habits of real ones."""

from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from playwright.sync_api import expect

from tests.support.browser import PATIENCE_MS


class _Host(SimpleHTTPRequestHandler):
    """It lets browsers keep every file for a year, and knows neither .wasm nor .mjs."""

    def guess_type(self, path):
        is_new = str(path).endswith((".wasm", ".mjs"))
        return "application/octet-stream" if is_new else super().guess_type(path)

    def end_headers(self):
        self.send_header("Cache-Control", "max-age=31536000")
        super().end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def hosted(site):
    """The address of a site, which lies under a sub-path."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Host, directory=site.parent)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{site.name}/"
        finally:
            server.shutdown()


def wait_until_live(page):
    page.locator("main:not([aria-busy]) .output, #notice[role=alert]").first.wait_for(
        state="attached", timeout=2 * PATIENCE_MS
    )
    expect(page.locator("#notice")).to_be_empty()
    assert page.locator(".failure").all_inner_texts() == []
