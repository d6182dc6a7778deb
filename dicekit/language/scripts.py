"""The messages of the browser's scripts, which a page is given along with the scripts."""

import json
import re
from collections.abc import Iterable
from typing import Any

from dicekit.language.catalogues import KIT, looked_up
from dicekit.language.languages import language

_CALL = re.compile(r'\btr\(\s*("(?:[^"\\]|\\.)*")')


def script_messages(source: str) -> list[str]:
    return [json.loads(quoted) for quoted in _CALL.findall(source)]


def wording_for(sources: Iterable[str]) -> dict[str, Any]:
    """What `words.js` reads: the language, and its translation of each message in the scripts."""
    now = language()
    english = (message for source in sources for message in script_messages(source))
    found = {message: looked_up(now, KIT, "", message) for message in english}
    words = {message: translated for message, translated in found.items() if translated != message}
    return {"tag": now.tag, "direction": now.direction, "words": words}
