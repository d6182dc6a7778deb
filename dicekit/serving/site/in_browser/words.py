"""A site's page in the learner's language. Only that language's words are fetched."""

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from io import BytesIO
from typing import Any
from zipfile import BadZipFile, ZipFile

from dicekit.language.catalogues import FETCHERS
from dicekit.language.languages import best_language
from dicekit.language.numbers import in_style


def fetch_words_on_need(fetch: Callable[[str], Any], folder: str) -> None:
    """Called by python.js. Its `fetch` gives an array of JavaScript's, empty on failure."""

    @cache
    def unpack(code: str) -> None:
        with suppress(BadZipFile):  # The lesson still works, in English.
            ZipFile(BytesIO(fetch(f"words-{code}.zip").to_bytes())).extractall(folder)

    FETCHERS.append(unpack)


def choose_language(
    session: Any, chosen: str, preferred: Iterable[str], cells: Iterable[str]
) -> str:
    """Set a session's language. Returns the HTML of the `cells` with its numbers, as JSON."""
    session.language = best_language(chosen, preferred)
    return json.dumps([in_style(html, session.language) for html in cells])
