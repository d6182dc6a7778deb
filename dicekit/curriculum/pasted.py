"""What a pasted text holds: codes with the names beside them, and codes with a slip."""

from dataclasses import dataclass, field

from dicekit.classroom.beside import NEARBY, name_in, sender_above, signed_name
from dicekit.classroom.code_finder import Found, found_in, tidied
from dicekit.course.class_codes import EXIT_TICKET, RESULTS, handed_in

LONGEST_PASTE = 300_000


@dataclass
class Pasted:
    """Each code and each slip comes with the names that stood beside it."""

    codes: dict[str, list[str]] = field(default_factory=dict)
    slips: dict[str, str] = field(default_factory=dict)


def read_pasted(text: str) -> Pasted:
    if len(text) > LONGEST_PASTE:
        raise ValueError(
            f"That is too much at once. Paste up to {LONGEST_PASTE:,} letters at a time."
        )
    pasted, sender = Pasted(), ""
    above: list[str] = []
    for line in filter(str.strip, tidied(text).splitlines()):
        found = list(found_in(line, RESULTS + EXIT_TICKET, _is_sound))
        if not line[0].isspace():  # a message is indented below its sender
            sender = sender_above(line)
        for one, words in zip(found, _words_beside(line, found), strict=True):
            name = sender or name_in(words)
            if one.is_sound:
                mark = handed_in(one.letters).signature.name
                signed = signed_name(mark, [words, *above]) if mark else ""
                names = pasted.codes.setdefault(one.letters, [])
                names += [new for new in dict.fromkeys([name, signed]) if new and new not in names]
            else:
                pasted.slips[line[one.start : one.end]] = name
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


def _is_sound(letters: str) -> bool:
    try:
        handed_in(letters)
    except ValueError:
        return False
    return True
