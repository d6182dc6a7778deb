"""The name that stands beside a code, in a chat log or a form's rows."""

import re
from collections.abc import Iterator, Sequence

from dicekit.classroom.signature import mark_of, words_of
from dicekit.game.players import checked_name

MOST_WORDS, NEARBY = 5, 200
_WHEN = re.compile(r"\d+(?:[:./-]\d+)+(?:\s*[ap]\.?m\b\.?)?(?:\s*GMT[-+\d:]*)?", re.IGNORECASE)
_SENDER = re.compile(r"\bFrom\s+(.+?)(?:\s+[Tt]o\s+.*)?$")
_NOT_NAMES = {"code", "codes", "my", "mine", "is", "here", "here's", "it's", "ticket", "guest"}
_NOT_NAMES |= {"me", "you", "i", "hi", "hello", "ok", "done", "sorry", "thanks", "yes", "no", "and"}


def name_in(text: str) -> str:
    """The one name that these words seem to be, or the sender that they give. Else nothing."""
    text = _WHEN.sub(" ", text[:NEARBY])
    text, colon, _ = text.partition(":")
    if sender := _SENDER.search(text):
        text = sender[1]
    cells = [re.sub(r"^[\W_]+|[^\w.)]+$", "", cell) for cell in re.split(r'[\t;|"]', text)]
    if len(cells) == 1 and ", " not in cells[0]:
        cells = cells[0].split(",")
    names = [cell for cell in cells if _is_name(cell, is_set_apart=bool(colon) or len(cells) > 1)]
    try:
        return checked_name(" ".join(" ".join(names).split())) if 0 < len(names) <= 2 else ""
    except ValueError:
        return ""


def sender_above(line: str) -> str:
    """Some chats give the sender a line of their own, which ends with a colon."""
    return name_in(line) if line.rstrip().endswith(":") and _SENDER.search(line) else ""


def signed_name(mark: int, texts: Sequence[str]) -> str:
    """The words nearby that are the very name under which a code was made."""
    return next((name for text in texts for name in _phrases(text) if mark_of(name) == mark), "")


def _phrases(text: str) -> Iterator[str]:
    for cell in re.split(r'[\t:;|"\[\]<>]', text[:NEARBY]):
        words = [word for word in re.split(r"[\s,]+", cell) if word.isprintable() and word]
        for size in (1, 2, 3):
            phrases = (" ".join(words[at : at + size]) for at in range(len(words) - size + 1))
            yield from (phrase for phrase in phrases if len(phrase) <= NEARBY // 2)


def _is_name(cell: str, *, is_set_apart: bool) -> bool:
    words = words_of(cell)
    if not 0 < len(words) <= MOST_WORDS or not cell[0].isalpha() or re.search(r"[@/?!<>]", cell):
        return False
    has_capitals = not any(word[0].islower() for word in (cell.split()[0], cell.split()[-1]))
    return _NOT_NAMES.isdisjoint(words) and (is_set_apart or has_capitals)
