"""Using widgets from a test, through the messages that a page would send."""

import re
from html import unescape

from ipywidgets import Button


def parts(widget, kind=object):
    """The widget and all that it holds, of one kind."""
    found = [widget] if isinstance(widget, kind) else []
    return found + [
        part for child in getattr(widget, "children", ()) for part in parts(child, kind)
    ]


def part(widget, kind):
    (only,) = parts(widget, kind)
    return only


def button(widget, start):
    (only,) = [one for one in parts(widget, Button) if one.description.startswith(start)]
    return only


def act(panel, name, /, value="", *, revision=None, file=None, **fields):
    """Send what a page sends when a control with `data-act` is used."""
    revision = panel.revision if revision is None else revision
    message = {"act": name, "revision": revision, "value": str(value), "fields": fields}
    panel._handle_custom_msg(message, [] if file is None else [memoryview(file)])


def throw_away(panel):
    """Agree to the question that a panel asks before it destroys work."""
    assert "This will throw away" in panel.html
    act(panel, "settle", "throw away")


def words(html):
    """The text that some HTML shows."""
    spaced = re.sub(r"</?(b|bdi)>", "", str(html))
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", spaced)).split())


def text(widget):
    return " ".join(words(one.html) for one in parts(widget) if hasattr(one, "html"))
