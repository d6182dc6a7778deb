"""A plain web host on loopback, with the worst habits of real ones."""

from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path, PurePosixPath
from threading import Thread
from urllib.parse import urlencode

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


@dataclass(frozen=True)
class Site:
    address: str
    folder: Path

    def url(self, path, **query):
        """As a `Server` has, so that the same steps play a lesson on either."""
        return f"{self.address}{PurePosixPath(path).stem}.html?{urlencode(query)}"


@contextmanager
def hosted(site):
    """A site's folder, served under a sub-path."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Host, directory=site.parent)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield Site(f"http://127.0.0.1:{server.server_port}/{site.name}/", site)
        finally:
            server.shutdown()


def wait_until_live(page):
    page.locator("main:not([aria-busy]) .output, #notice[role=alert]").first.wait_for(
        state="attached", timeout=2 * PATIENCE_MS
    )
    expect(page.locator("#notice")).to_be_empty()
    assert page.locator(".failure").all_inner_texts() == []
