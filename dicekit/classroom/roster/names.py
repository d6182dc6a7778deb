"""A learner's name, as it is shown."""

import re
import unicodedata
from collections.abc import Iterable

from dicekit.classroom.roster import words
from dicekit.classroom.roster.words import EMAIL, squashed, words_of
from dicekit.game.players import LONGEST_NAME, checked_name, name_key

ID = re.compile(r"\S*\d{3}\S*")
NUMBERING = re.compile(
    r"^(?:[#(]?\d{1,4}(?:\s?[.):–\u3001\uff0e-]+\s*|\s+)|[-–—*•·▪◦●☐]+\s*|[a-z]\)\s+)"
)
EAST_ASIAN = re.compile(
    "[\u3040-\u9fff\uac00-\ud7af\uf900-\ufaff\uff66-\uff9f\U00020000-\U0003ffff]"
)
_INVISIBLE = re.compile(
    r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]"
    r"|[\u061c\u2066-\u2069]"
)
_MARKUP = re.compile(r'</?(?:b|i|em|strong|span)>|\*\*|&nbsp$|^="(?=.*"$)')
_LEFT_OVER = re.compile(r"(?i)[<(\[]\s*[>)\]]|\((?:guest|external|unverified|gast|invité)\)")
_CLASS_AFTER = re.compile(r" \(?\d{1,2}[A-Za-z]{1,2}\)?$")  # Tom Reed 8C
_NOT_IN_A_NAME = re.compile(r"[:@_=|\\]|//|^#|\d[^\W\d]|[^\W\d]\d|^[a-z]+\.[a-z]+$")


def visible(text: str) -> str:
    return re.sub("[\xa0\u202f]", " ", _INVISIBLE.sub("", text))


def tidied(cell: str) -> str:
    """A cell as one line of plain text. O’Shea and O'Shea must be one learner."""
    cell = unicodedata.normalize("NFC", visible(cell[:300]).encode(errors="replace").decode())
    return " ".join(_MARKUP.sub("", cell).replace("&nbsp;", " ").replace("’", "'").split())


def bare(cell: str) -> str:
    """A cell without its list number, e-mail address or id."""
    cell = ID.sub("", EMAIL.sub("", NUMBERING.sub("", tidied(cell))))
    return " ".join(_LEFT_OVER.sub("", cell).split()).strip(' ,;–-"')


def as_said(name: str) -> str:
    """Turns "Lind, Maja" and "Lind, Jr., Per" round, but not "Per Lind, Jr." or "佐藤, 花子"."""
    parts = [part.strip() for part in name.split(",") if part.strip()]
    suffixes = [part for part in parts[1:] if squashed(part) in words.SUFFIX]
    parts = [part for part in parts if part not in suffixes]
    turn = 0 if all(map(EAST_ASIAN.match, parts)) else 1
    return " ".join([*parts[turn:], *parts[:turn], *suffixes])


def could_be_name(name: str) -> bool:
    """Whether text can be shown as a name at all."""
    is_short = len(name) <= LONGEST_NAME and len(name.split()) <= 8
    return is_short and any(map(str.isalpha, name)) and not re.search(r"[:@]|^#", name)


def looks_like_name(cell: str) -> bool:
    """Whether text with no heading above it reads as a name, and not as a code or a label."""
    name = _CLASS_AFTER.sub("", bare(cell))
    return could_be_name(name) and not _NOT_IN_A_NAME.search(name) and not is_label(name)


def is_label(name: str) -> bool:
    return squashed(name) in words.LABEL or name in ("n/a", "N/A", "NaN", "nan")


def is_initial_or_suffix(cell: str) -> bool:
    return len(cell.strip()) == 1 or squashed(cell) in words.SUFFIX


def starts_with_first_name(cell: str) -> bool:
    return bool(words.COMMON_FIRST.intersection(words_of(bare(cell))[:1]))


def told_apart(names: Iterable[str]) -> list[str]:
    """Return a list of the `names` in order, with a number after each repeat: Ben, Ben (2)."""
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
