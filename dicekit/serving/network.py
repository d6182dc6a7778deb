"""Taking a port, and saying where it is."""

import errno
import ipaddress
import socket
import sys
from contextlib import suppress

from dicekit.serving.options import ServerOptions
from dicekit.serving.refusal import Refusal, reason


def listen(options: ServerOptions, usual_port: int) -> socket.socket:
    """A listening socket. A port that the user named is never swapped for another."""
    if options.port is not None:
        return _listen(options.host, options.port)
    try:
        return _listen(options.host, usual_port)
    except Refusal:
        return _listen(options.host, 0)


def is_loopback(address: str) -> bool:
    return ipaddress.ip_address(address).is_loopback


def origin(address: str, port: int) -> str:
    """The start of the URLs of a server that listens on this numeric address."""
    if ipaddress.ip_address(address).is_unspecified:
        return f"http://{socket.gethostname()}:{port}"
    return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except TypeError:  # how the socket module rejects a name that it cannot encode
        raise Refusal(f"Cannot listen on {host}: it is not a name or an address.") from None
    except OSError as error:
        raise Refusal(_why_not(host, port, error)) from None
    listener.setblocking(False)
    return listener


def _why_not(host: str, port: int, error: OSError) -> str:
    if error.errno == errno.EADDRINUSE:
        return f"Port {port} is in use. Choose another with --port, or leave --port out."
    words = reason(error).partition(" (while attempting")[0]
    return f"Cannot listen on {host}, port {port}: {words}. Check --host and --port."


def reserve_port(address: str, port: int) -> None:
    """For a minute, keep Linux from giving this port to a program that asks for any free one.

    Jupyter chooses a kernel's ports well before the kernel opens them. When a class arrives at
    once, another kernel may be given one meanwhile, and a page then never comes. A port whose
    connection has just closed is not given out, but can still be asked for by number.
    """
    if sys.platform == "linux":
        with (
            suppress(OSError),
            socket.create_server((address, port)) as listener,
            socket.create_connection((address, port)),
        ):
            listener.accept()[0].close()
