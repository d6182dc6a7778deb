"""What a pasted text holds: codes with the names beside them, and codes with a slip."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, partial

from dicekit.classroom.beside import (
    NEARBY,
    Label,
    Sender,
    fits,
    is_personal,
    label_in,
    senders_of,
    signed_name,
)
from dicekit.classroom.code_finder import Found, found_in, tidied, unwrapped
from dicekit.classroom.signature import mark_of
from dicekit.curriculum.class_codes import FROM_LEARNERS, HandedIn, OtherLesson, handed_in
from dicekit.curriculum.outline import Outline
from dicekit.language import tr

LONGEST_PASTE = 300_000


@dataclass
class Pasted:
    """Each has the names that stood beside it. `strays` are for lessons that are not here."""

    codes: dict[str, list[str]] = field(default_factory=dict)
    slips: dict[str, str] = field(default_factory=dict)
    strays: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class _Sighting:
    """A code where it stands. `handed` is what it says, if it can be read here."""

    found: Found
    typed: str
    handed: HandedIn | None
    sender: str
    nearby: list[str]  # the words beside it, and then the lines above

    @property
    def mark(self) -> int:
        """The mark of the name that it was made under, or 0 if there is none to go by."""
        return self.handed.signature.name if self.handed else 0

    @property
    def label(self) -> Label:
        return label_in(self.nearby[0])


def read_pasted(text: str, lessons: Sequence[Outline]) -> Pasted:
    if len(text) > LONGEST_PASTE:
        raise ValueError(
            tr(
                "That is too much at once. Paste up to {most} letters at a time.",
                most=LONGEST_PASTE,
            )
        )
    sightings = list(_sightings(text, lessons))
    pasted, is_list = Pasted(), _is_list_of_names(sightings)
    for one in sightings:
        name = _name_by(one, is_list=is_list)
        if one.handed:
            signed = signed_name(one.mark, one.nearby) if one.mark else ""
            signed = "" if fits(name, one.mark) else signed
            names = pasted.codes.setdefault(one.found.letters, [])
            names += [new for new in (name, signed) if new and new not in names]
        else:
            unread = pasted.strays if one.found.is_sound else pasted.slips
            unread[one.typed] = name or unread.get(one.typed, "")
    return pasted


def _sightings(text: str, lessons: Sequence[Outline]) -> Iterator[_Sighting]:
    read = cache(partial(_read, lessons))
    is_sound = cache(partial(_is_sound, read))
    lines = unwrapped([*filter(str.strip, tidied(text).splitlines())], FROM_LEARNERS, is_sound)
    finds = [list(found_in(line, FROM_LEARNERS, is_sound)) for line in lines]
    senders = senders_of(lines, {at for at, found in enumerate(finds) if found})
    above: list[str] = []
    for at, (line, found) in enumerate(zip(lines, finds, strict=True)):
        if found and not _is_repeated_below(at, senders, finds):
            for one, words in zip(found, _words_beside(line, found), strict=True):
                handed = read(one.letters) if one.is_sound else None
                typed = line[one.start : one.end]
                yield _Sighting(one, typed, handed, senders[at].name, [words, *above])
        above = [] if found else [line, *above[:1]]


def _is_repeated_below(at: int, senders: list[Sender], finds: list[list[Found]]) -> bool:
    """A preview may cut a code short, so it counts only if its message was not copied."""
    if not senders[at].is_preview:
        return False
    for below in range(at + 1, len(senders)):
        if senders[below].is_preview or finds[below]:
            return not senders[below].is_preview
    return False


def _is_list_of_names(sightings: list[_Sighting]) -> bool:
    """Whether it is the custom in this paste to put a name beside a code."""
    labelled = [one for one in sightings if one.label.name and not one.sender]
    likely = [one.label.is_evident(one.mark) or is_personal(one.label.name) for one in labelled]
    return sum(likely) > max(len(likely) / 2, 1)


def _name_by(one: _Sighting, *, is_list: bool) -> str:
    label = one.label
    if one.sender:  # What they wrote is a message, unless it says whose code they are passing on.
        is_named = label.is_set_apart and (label.is_evident(one.mark) or is_personal(label.name))
        is_theirs = fits(one.sender, one.mark) or fits(one.sender, mark_of(label.name))
        return label.name if is_named and not is_theirs else one.sender
    # No one sign tells "Kwame" from "Sorted". A mark that does not fit speaks against the words.
    signs = label.is_set_apart, is_personal(label.name), is_list, not one.mark
    return label.name if label.is_evident(one.mark) or sum(signs) > 1 else ""


def _words_beside(line: str, found: list[Found]) -> list[str]:
    """For each code, the words before it. In a line that starts with a code, those after it."""
    edges = [0, *(edge for one in found for edge in (one.start, one.end)), len(line)]
    gaps = [line[start:end][:NEARBY] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    is_after = not any(map(str.isalpha, gaps[0]))
    words, last = [], ""
    for gap in gaps[:0:-1] if is_after else gaps[:-1]:
        last = gap if label_in(gap).name or not last else last  # one name may have several codes
        words.append(last)
    return words[::-1] if is_after else words


def _read(lessons: Sequence[Outline], letters: str) -> HandedIn | None:
    try:
        return handed_in(letters, lessons)
    except OtherLesson:
        return None


def _is_sound(read: Callable[[str], object], letters: str) -> bool:
    try:
        read(letters)
    except ValueError:
        return False
    return True
