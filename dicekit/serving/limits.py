"""What the systems that schools use get wrong for a server, and the mend for each."""

import mimetypes
import os
import sys
from contextlib import suppress
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.httputil import HTTPHeaders
from tornado.iostream import IOStream
from tornado.web import OutputTransform

OPEN_FILES = 8192  # macOS allows 256 unless it is asked, and 10,240 if it is
# Windows' selector ends the server at 513 sockets. Some are left for Voila's kernels.
MOST_SOCKETS = 480 if os.name == "nt" else sys.maxsize


def mend_the_system() -> None:
    # Some Windows registries call these plain text, and a browser then refuses them.
    for ending, kind in {".js": "text/javascript", ".css": "text/css"}.items():
        mimetypes.add_type(kind, ending)
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if most == resource.RLIM_INFINITY else min(OPEN_FILES, most)
        if 0 <= allowed < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


class CloseWhenDone(OutputTransform):
    """A browser would hold up to six idle connections, and a room has many browsers.

    Tornado's own `no_keep_alive` also marks a WebSocket's handshake, which then fails.
    """

    def transform_first_chunk(
        self, status_code: int, headers: HTTPHeaders, chunk: bytes, finishing: bool
    ) -> tuple[int, HTTPHeaders, bytes]:
        headers.setdefault("Connection", "close")
        return status_code, headers, chunk


class BoundedServer(HTTPServer):
    """It turns a connection away when one more would end it."""

    def initialize(self, *args: Any, **options: Any) -> None:
        super().initialize(*args, **options)
        self._streams: set[IOStream] = set()

    def handle_stream(self, stream: IOStream, address: tuple[Any, ...]) -> None:
        self._streams = {one for one in self._streams if not one.closed()}
        if len(self._streams) >= MOST_SOCKETS:
            stream.close()
        else:
            self._streams.add(stream)
            super().handle_stream(stream, address)
