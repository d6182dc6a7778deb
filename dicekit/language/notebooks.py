"""A notebook's words. Each paragraph of a text cell is one message."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from dicekit.language.catalogues import looked_up
from dicekit.language.languages import language
from dicekit.language.numbers import in_style, with_sums_isolated

# The key of our metadata, in a cell and in a notebook, and two of the keys inside a cell's.
OURS, ITS_ENGLISH, LANGUAGE_CELL = "dicekit", "english", "language"
# A heading's marks are not part of its message, and a block of code has none.
_PARAGRAPH = re.compile(
    r"^```.*?^```|^#+ +(?P<heading>[^\n]*\S)|(?P<words>\S.*?)(?=\s*(?:\n\s*\n|\n#+ |\n```|\Z))",
    re.DOTALL | re.MULTILINE,
)


def ours_in(cell: Mapping[str, Any]) -> Mapping[str, Any]:
    """What a translated copy notes in a cell: its English, or that it sets the language."""
    ours: Mapping[str, Any] = cell["metadata"].get(OURS, {})
    return ours


def paragraphs(markdown: str) -> Iterator[str]:
    for found in _PARAGRAPH.finditer(markdown):
        if any(map(str.isalpha, words := found["heading"] or found["words"] or "")):
            yield words


def translated_words(words: str, catalogue: Path) -> str:
    """One message of a notebook, which has no placeholders."""
    now = language()
    found = looked_up(now, catalogue, "", words) if words else ""
    # What has no translation may hold a formula or a table, and is left as its author wrote it.
    if found == words:
        return words
    return with_sums_isolated(in_style(found, now), now)


def translated_markdown(markdown: str, catalogue: Path) -> str:
    def translate(found: re.Match[str]) -> str:
        words = found["heading"] or found["words"] or ""
        return found[0].removesuffix(words) + translated_words(words, catalogue)

    return _PARAGRAPH.sub(translate, markdown)
