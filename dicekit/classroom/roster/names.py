"""A learner's name, as it is shown."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress

from dicekit.classroom.roster import words
from dicekit.classroom.roster.words import squashed, words_of
from dicekit.game.players import LONGEST_NAME, checked_name, name_key

EMAIL = re.compile(r"(?<![^\s<(,;])[^\s<(,;@]+@[^\s>),;]+")
_LONGEST_CELL = 300
_MOST_WORDS = 8
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]"
)
_MARKUP = re.compile(r"\x1b\[[0-9;]*m|</?(?:b|i|em|strong|span)>|\*\*|&nbsp$")
_NUMBERING = re.compile(r"^(?:[#(]?\d{1,4}(?:\s?[.):–-]+\s*|\s+)|[-–—*•·▪◦●☐]+\s*|[a-z]\)\s+)")
_CLASS_AFTER = re.compile(r" \(?\d{1,2}[A-Za-z]{1,2}\)?$")  # Tom Reed 8C
ID = re.compile(r"\S*\d{3}\S*")
_LEFT_OVER = re.compile(
    r"[<(\[]\s*[>)\]]|\((?:guest|external|unverified|gast|invité)\)", re.IGNORECASE
)
_NOT_IN_A_NAME = re.compile(r"[:@_=|\\]|//|^#|\d[^\W\d]|[^\W\d]\d|^[a-z]+\.[a-z]+$")


def tidied(cell: str) -> str:
    """A cell as one line of visible text."""
    cell = cell[:_LONGEST_CELL]
    if not cell.isascii():
        with suppress(UnicodeError):  # UTF-8 that Excel took for Windows-1252, and saved again
            cell = cell.encode("cp1252").decode()
        cell = unicodedata.normalize("NFC", cell.encode(errors="replace").decode())
    cell = " ".join(_INVISIBLE.sub("", _MARKUP.sub("", cell)).replace("&nbsp;", " ").split())
    cell = cell.replace("’", "'")  # or O’Shea and O'Shea would be two learners
    return cell[2:-1] if cell.startswith('="') and cell.endswith('"') else cell


def bare(cell: str) -> str:
    """A cell without its list number, e-mail address or id."""
    cell = ID.sub("", EMAIL.sub("", _NUMBERING.sub("", cell)))
    return " ".join(_LEFT_OVER.sub("", cell).split()).strip(' ,;–-"')


def is_listed(cell: str) -> bool:
    """Whether a number or a bullet stands before it."""
    return bool(_NUMBERING.match(cell))


def first_name_first(name: str) -> str:
    """Turns "Lind, Maja" and "Lind, Jr., Per" round, but not "Per Lind, Jr."."""
    parts = [part.strip() for part in name.split(",") if part.strip()]
    suffixes = [part for part in parts[1:] if squashed(part) in words.SUFFIX]
    parts = [part for part in parts if part not in suffixes]
    return " ".join([*parts[1:], *parts[:1], *suffixes])


def could_be_name(name: str) -> bool:
    """Whether text can be shown as a name at all."""
    return (
        any(letter.isalpha() for letter in name)
        and len(name) <= LONGEST_NAME
        and len(name.split()) <= _MOST_WORDS
        and not re.search(r"[:@]|^#", name)
    )


def looks_like_name(cell: str) -> bool:
    """Whether text with no heading above it reads as a name, and not as a code or a label."""
    name = _CLASS_AFTER.sub("", bare(cell))
    return could_be_name(name) and not _NOT_IN_A_NAME.search(name) and not is_label(name)


def is_label(name: str) -> bool:
    return squashed(name) in words.LABEL or name in ("n/a", "N/A", "NaN", "nan")


def is_title(name: str) -> bool:
    return bool(words.TITLE.intersection(words_of(name)))


def starts_with_first_name(cell: str) -> bool:
    return bool(words.COMMON_FIRST.intersection(words_of(bare(cell))[:1]))


def told_apart(names: Iterable[str]) -> list[str]:
    """The names in order, with a number after each repeat: Ben, Ben (2)."""
    names = [checked_name(name) for name in names]
    taken = {name_key(name) for name in names}
    numbers: dict[str, int] = {}
    distinct = []
    for name in names:
        key, shown = name_key(name), name
        while key in numbers and name_key(shown) in taken:
            numbers[key] += 1
            suffix = f" ({numbers[key]})"
            shown = name[: LONGEST_NAME - len(suffix)].rstrip() + suffix
        numbers.setdefault(key, 1)
        taken.add(name_key(shown))
        distinct.append(shown)
    return distinct
