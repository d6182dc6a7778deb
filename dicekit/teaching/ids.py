"""Ids: what is stored in place of words, so that the words can change."""

import re
from collections.abc import Collection
from typing import Any


def id_of(words: str) -> str:
    """The id that some words stand for: "Gave the count" is "gave-the-count".

    An id gives itself. Format 1 of progress holds English words where ids now go, and this is
    how they are read.
    """
    return re.sub(r"[\W_]+", "-", words.casefold()).strip("-") or words


def ids_in(stored: str | list[str] | dict[str, Any]) -> object:
    """The same with ids for words: in a text, in a list's items or in a dictionary's keys."""
    if isinstance(stored, dict):
        return {id_of(words): value for words, value in stored.items()}
    return id_of(stored) if isinstance(stored, str) else [*map(id_of, stored)]


def found_id(stored: str, ids: Collection[str]) -> str:
    """Which of the ids something that was stored means, or "" if it means none."""
    return next((one for one in (stored, id_of(stored)) if one in ids), "")
