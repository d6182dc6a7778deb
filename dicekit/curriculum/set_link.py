"""The link that opens a set of questions, on a static site or on Binder."""

import os
from urllib.parse import quote, urljoin, urlsplit

from dicekit.curriculum.course import Course
from dicekit.curriculum.homework import QuestionSet

LONGEST_ADDRESS = 500


def checked_address(typed: str) -> str:
    """Only the site and its path are kept, since the rest of an address may hold a token."""
    typed = typed.strip()
    parts = urlsplit(typed if "://" in typed else f"https://{typed}")
    is_plain = len(typed) <= LONGEST_ADDRESS and typed.isprintable() and " " not in typed
    if not (is_plain and parts.scheme in ("http", "https") and parts.hostname) or parts.username:
        raise ValueError(
            "That is not a web address. Paste the address of any page of your dicekit site, or "
            "one of your Binder links."
        )
    return f"{parts.scheme}://{parts.netloc}{parts.path}"


def usual_address(page: str) -> str:
    """Where learners can open this same dicekit, if that can be told from the teacher's `page`."""
    host, request = (os.environ.get(f"BINDER_{name}") for name in ("LAUNCH_HOST", "REQUEST"))
    if host and request:
        return urljoin(host, request)
    return page if page.endswith(".html") else ""


def set_link(address: str, of: QuestionSet) -> str:
    start, ending = Course().start.name, f"?set={of.code}#homework"
    if _is_binder(address):
        return f"{address}?urlpath={quote(f'voila/render/lessons/{start}.ipynb{ending}', safe='')}"
    folder = address if address.endswith((".html", "/")) else f"{address}/"
    return urljoin(folder, f"{start}.html{ending}")


def _is_binder(address: str) -> bool:
    return any(f"/v2/{provider}/" in address for provider in ("gh", "gl", "git", "gist"))
