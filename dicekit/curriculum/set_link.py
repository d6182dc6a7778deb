"""The link that opens a set of questions, on a static site or on Binder."""

import os
import re
from urllib.parse import quote, urljoin

from dicekit.curriculum.course import Course
from dicekit.curriculum.homework import QuestionSet
from dicekit.language import tr

LONGEST_ADDRESS = 500
_ADDRESS = re.compile(r"(?i)(?P<scheme>https?://)?(?P<place>[\w.-]+(:\d+)?(/[^\s?#]*)?)([?#]\S*)?")


def checked_address(typed: str) -> str:
    """Only the site and its path are kept, since the rest of an address may hold a token."""
    found = _ADDRESS.fullmatch(typed.strip()) if len(typed) <= LONGEST_ADDRESS else None
    if not found:
        raise ValueError(
            tr(
                "That is not a web address. Paste the address of any page of your dicekit site, or "
                "one of your Binder links."
            )
        )
    return (found["scheme"] or "https://").lower() + found["place"]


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
