"""What a pasted text holds: codes with the names beside them, and codes with a slip."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from dicekit.classroom.beside import NEARBY, name_in, sender_above, signed_name
from dicekit.classroom.code_finder import Found, found_in, tidied
from dicekit.curriculum.class_codes import EXIT_TICKET, RESULTS, HandedIn, OtherLesson, handed_in
from dicekit.curriculum.outline import Outline

LONGEST_PASTE = 300_000


@dataclass
class Pasted:
    """Each has the names that stood beside it. `strays` are for lessons that are not here."""

    codes: dict[str, list[str]] = field(default_factory=dict)
    slips: dict[str, str] = field(default_factory=dict)
    strays: dict[str, str] = field(default_factory=dict)


def read_pasted(text: str, lessons: Sequence[Outline]) -> Pasted:
    if len(text) > LONGEST_PASTE:
        raise ValueError(
            f"That is too much at once. Paste up to {LONGEST_PASTE:,} letters at a time."
        )
    pasted, sender = Pasted(), ""
    above: list[str] = []
    for line in filter(str.strip, tidied(text).splitlines()):
        found = list(found_in(line, RESULTS + EXIT_TICKET, partial(_is_sound, lessons)))
        if not line[0].isspace():  # a message is indented below its sender
            sender = sender_above(line)
        for one, words in zip(found, _words_beside(line, found), strict=True):
            name = sender or name_in(words)
            if one.is_sound and (handed := _read(lessons, one.letters)):
                mark = handed.signature.name
                signed = signed_name(mark, [words, *above]) if mark else ""
                names = pasted.codes.setdefault(one.letters, [])
                names += [new for new in dict.fromkeys([name, signed]) if new and new not in names]
            else:
                (pasted.strays if one.is_sound else pasted.slips)[line[one.start : one.end]] = name
        above = [] if found else [line, *above[:1]]
    return pasted


def _words_beside(line: str, found: list[Found]) -> list[str]:
    """For each code, the words before it. In a line that starts with a code, those after it."""
    edges = [0, *(edge for one in found for edge in (one.start, one.end)), len(line)]
    gaps = [line[start:end][:NEARBY] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    is_after = not any(map(str.isalpha, gaps[0]))
    words, last = [], ""
    for gap in gaps[:0:-1] if is_after else gaps[:-1]:
        last = gap if name_in(gap) or not last else last  # one name may have several codes
        words.append(last)
    return words[::-1] if is_after else words


def _read(lessons: Sequence[Outline], letters: str) -> HandedIn | None:
    try:
        return handed_in(letters, lessons)
    except OtherLesson:
        return None


def _is_sound(lessons: Sequence[Outline], letters: str) -> bool:
    try:
        _read(lessons, letters)
    except ValueError:
        return False
    return True
