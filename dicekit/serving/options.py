"""What a user may choose about a server."""

from dataclasses import dataclass

LOOPBACK, EVERY_INTERFACE = "127.0.0.1", "0.0.0.0"
THEMES = ("light", "dark")
# How many pages a class may have open, and how many of them under Voila, at some 75 MiB each.
MOST_PAGES, MOST_KERNELS = 400, 60


@dataclass(frozen=True)
class ServerOptions:
    host: str = LOOPBACK
    port: int | None = None  # None is the server's usual port, or any free one if that is busy
    open_browser: bool = True
    verbose: bool = False
