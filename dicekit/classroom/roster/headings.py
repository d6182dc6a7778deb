"""What a column's heading says that it holds."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache

from dicekit.classroom.roster import words
from dicekit.classroom.roster.names import EMAIL
from dicekit.classroom.roster.words import words_of


class Holds(Enum):
    FIRST = auto()
    LAST = auto()
    FULL = auto()
    NAME = auto()
    NICKNAME = auto()
    LEARNER = auto()
    PREFIX = auto()
    SECOND_LAST = auto()
    ROLE = auto()
    IDENTITY = auto()
    NUMBER = auto()
    TIME = auto()
    PRIVATE = auto()
    OTHER = auto()


NAMES = {Holds.FIRST, Holds.LAST, Holds.FULL, Holds.NAME, Holds.NICKNAME, Holds.LEARNER}
_PHRASES = {
    phrase: kind
    for kind, phrases in {
        Holds.FIRST: words.FIRST,
        Holds.LAST: words.LAST,
        Holds.FULL: words.FULL,
        Holds.NAME: words.NAME,
        Holds.NICKNAME: words.NICKNAME,
        Holds.PREFIX: words.PREFIX,
        Holds.SECOND_LAST: words.SECOND_LAST,
        Holds.ROLE: words.ROLE,
        Holds.IDENTITY: words.IDENTITY,
        Holds.NUMBER: words.NUMBER,
    }.items()
    for phrase in phrases
}
_HALVES = words.FIRST | words.LAST | words.NAME
_ASIDE = re.compile(r"(?<=\S)\s*[(\[].*")


@lru_cache(maxsize=4096)
def holds(heading: str) -> Holds | None:
    if EMAIL.search(heading[:200]):
        return None
    if heading == "#":
        return Holds.NUMBER
    said = words_of(_ASIDE.sub("", heading[:200]))
    kind = _exactly(said) or _mentioned(said)
    # "Player 1" and "student42" are somebody.
    return None if kind is Holds.LEARNER and re.search(r"\d", heading) else kind


def _exactly(said: tuple[str, ...]) -> Holds | None:
    """Both "Your first name?" and "Pupil's first name" come down to "firstname"."""
    core = [word for word in said if word not in words.FILLER and word not in words.LEARNER]
    phrase, learner = "".join(core), bool(words.LEARNER.intersection(said))
    if learner and not core:
        return Holds.LEARNER
    if kind := _PHRASES.get(phrase):
        return Holds.IDENTITY if learner and kind is Holds.NUMBER else kind
    for word in (*words.LEARNER, "preferred"):  # Schülername, STUDENTID
        if phrase.startswith(word) and (kind := _PHRASES.get(phrase[len(word) :])):
            return Holds.IDENTITY if kind is Holds.NUMBER else kind
    if len(core) > 1 and all(word in _HALVES or word in ("vor", "middle") for word in core):
        return Holds.FULL if "".join(core) not in ("middlename", "middlenames") else Holds.OTHER
    return None


def _mentioned(said: tuple[str, ...]) -> Holds | None:
    if words.PRIVATE.intersection(said):
        return Holds.PRIVATE
    if words.TIME.intersection(said):
        return Holds.TIME
    if words.OTHER.intersection(said):
        return Holds.OTHER
    return None


def is_of_learner(heading: str) -> bool:
    """A heading such as "Pupil's name" or "Your name" beats a bare "Name"."""
    return bool((words.LEARNER | {"your"}).intersection(words_of(heading)))


def name_headings(cells: Sequence[str]) -> int:
    """How many of a row's cells could head a column of names."""
    if any(EMAIL.search(cell) for cell in cells):
        return 0
    return sum(holds(cell) in NAMES for cell in cells)
