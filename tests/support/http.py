"""One request to a server under test, with no cookie and no proxy."""

from dataclasses import dataclass
from http.client import HTTPConnection
from urllib.parse import urlsplit


@dataclass(frozen=True)
class Reply:
    status: int
    text: str
    location: str  # where a redirect leads; it is not followed


def fetch(url: str, method: str = "GET", headers: dict[str, str] | None = None) -> Reply:
    parts = urlsplit(url)
    connection = HTTPConnection(parts.netloc, timeout=90)
    try:
        connection.request(method, f"{parts.path}?{parts.query}".rstrip("?"), None, headers or {})
        response = connection.getresponse()
        text = response.read().decode(errors="replace")
        return Reply(response.status, text, response.getheader("Location", ""))
    finally:
        connection.close()
