"""The life of any dicekit server: listen, say where, answer until told to stop, tidy up.

The server runs in this process, so its token is never on a command line.
"""

import asyncio
import logging
import secrets
import signal
import socket
import tempfile
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from pathlib import Path

from tornado.ioloop import PeriodicCallback
from tornado.web import Application

from dicekit.serving.browser import open_browser
from dicekit.serving.limits import BoundedServer, CloseWhenDone, mend_the_system
from dicekit.serving.logs import start_logging
from dicekit.serving.network import is_loopback, listen, origin
from dicekit.serving.options import ServerOptions

# Ctrl-C, `kill`, a closed terminal, and Ctrl-Break on Windows.
STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
LARGEST_UPLOAD = 512 * 2**20  # as in Jupyter itself
IDLE_SECONDS = 10


@dataclass(frozen=True)
class Launch:
    """What one run of a server gives to the site that it serves."""

    address: str
    port: int
    token: str
    private_folder: Path  # only this user can read it, and it goes when the server stops
    stop: Callable[[], object]
    verbose: bool


@dataclass(frozen=True)
class Site:
    application: Application
    first_page: str
    close: Callable[[], Awaitable[None]]
    origin: str = ""  # where the owner opens it, if not at the address that it listens on
    announce: Callable[[str], str] | None = None  # given the owner's address
    largest_request: int = LARGEST_UPLOAD
    is_for_a_room: bool = False


def serve(make_site: Callable[[Launch], Site], options: ServerOptions, usual_port: int) -> None:
    """Serve a site until a signal, or the site itself, says to stop."""
    start_logging(verbose=options.verbose)
    mend_the_system()
    with (
        listen(options, usual_port) as listener,
        tempfile.TemporaryDirectory(prefix="dicekit-", ignore_cleanup_errors=True) as private,
        # Tornado and ZeroMQ need a selector loop, which is not the default on Windows.
        asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner,
    ):
        runner.run(_run(make_site, options, listener, Path(private)))
    print("\ndicekit has stopped.", flush=True)


def announcement(address: str, url: str) -> str:
    lines = ["dicekit is ready. Open this address in a browser:", "", f"    {url}", ""]
    if not is_loopback(address):
        lines.append(
            "Other machines can reach it, unencrypted. Give the address only to people you trust."
        )
    return "\n".join([*lines, "Press Ctrl-C to stop."])


async def _run(
    make_site: Callable[[Launch], Site],
    options: ServerOptions,
    listener: socket.socket,
    private_folder: Path,
) -> None:
    stopping = _stop_on_signals()
    address, port = listener.getsockname()[:2]
    token = secrets.token_hex(24)
    launch = Launch(address, port, token, private_folder, stopping.set, options.verbose)
    site = make_site(launch)
    if site.is_for_a_room:
        site.application.add_transform(CloseWhenDone)
    http = BoundedServer(
        site.application,
        max_buffer_size=LARGEST_UPLOAD,
        max_body_size=site.largest_request,
        idle_connection_timeout=IDLE_SECONDS if site.is_for_a_room else None,
    )
    http.add_socket(listener)
    try:
        url = f"{site.origin or origin(address, port)}{site.first_page}?token={token}"
        print(site.announce(url) if site.announce else announcement(address, url), flush=True)
        if options.open_browser:
            open_browser(url, private_folder)
        await stopping.wait()
    finally:
        if not options.verbose:
            logging.disable()  # Pages that are cut off half-way complain, to no purpose.
        http.stop()
        await http.close_all_connections()
        await site.close()


def _stop_on_signals() -> asyncio.Event:
    stopping = asyncio.Event()
    loop = asyncio.get_running_loop()
    for name in STOP_SIGNALS:
        number = getattr(signal, name, None)
        # `nohup` asks for a closed terminal to be ignored.
        if number and not (name == "SIGHUP" and signal.getsignal(number) == signal.SIG_IGN):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stopping.set))
    # Python handles a signal only when it runs, and on Windows none wakes an idle loop.
    PeriodicCallback(lambda: None, 500).start()
    return stopping
