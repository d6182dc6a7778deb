"""Ids: what is stored in place of words, so that the words can change."""

import re
from collections.abc import Collection


def id_of(words: str) -> str:
    """The id that some words stand for: "Gave the count" is "gave-the-count".

    An id gives itself. Format 1 of progress holds English words where ids now go, and this is
    how they are read.
    """
    return re.sub(r"[\W_]+", "-", words.casefold()).strip("-") or words


def found_id(stored: str, ids: Collection[str]) -> str:
    """Which of the ids something that was stored means, or "" if it means none."""
    return next((one for one in (stored, id_of(stored)) if one in ids), "")
