"""Whose a code is, in a few letters."""

import hashlib
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from dicekit.game.players import name_key
from dicekit.teaching.codes import Unpacker
from dicekit.teaching.desk import GUEST
from dicekit.teaching.progress import Progress, now
from dicekit.teaching.progress_text import Entry

NAME_MARKS, NAMESAKES, GUESTS = 2**18, 2**9, 2**22
_WAS_GUEST = "was-guest-"  # It has no slash, so it is in no lesson.


@dataclass(frozen=True, order=True)
class Signature:
    """`name` is the mark of a name, or 0 for a Guest. `own` tells namesakes and Guests apart."""

    name: int
    own: int

    @classmethod
    def of(cls, progress: Progress) -> "Signature":
        own = progress.seed_for("signature")
        if name_key(progress.learner) == name_key(GUEST):
            return cls(0, own % GUESTS)
        return cls(mark_of(progress.learner), own % NAMESAKES)

    @classmethod
    def taken(cls, digits: Unpacker) -> "Signature":
        if digits.take(2):
            return cls(digits.take(NAME_MARKS) + 1, digits.take(NAMESAKES))
        return cls(0, digits.take(GUESTS))

    def digits(self) -> Iterator[tuple[int, int]]:
        yield bool(self.name), 2
        if self.name:
            yield self.name - 1, NAME_MARKS
        yield self.own, NAMESAKES if self.name else GUESTS

    def __str__(self) -> str:
        return f"{self.name}-{self.own}"


def guest_note(guest: Progress) -> dict[str, Entry]:
    """The entry by which whoever takes a Guest's work remembers them, if there were results."""
    keys = sorted(key for key, entry in guest.entries.items() if _has_results(entry.value))
    note = Entry({"keys": keys}, at=now())
    return {f"{_WAS_GUEST}{Signature.of(guest).own}": note} if keys else {}


def former_guests(progress: Progress) -> Iterator[tuple[Signature, list[str]]]:
    """Each Guest that a learner has been, earliest first, with the keys that had results."""
    if not Signature.of(progress).name:
        return
    notes = [key for key in progress.entries if re.fullmatch(_WAS_GUEST + "[0-9]{1,7}", key)]
    for key in sorted(notes, key=lambda key: (progress.entries[key].at, key)):
        own, keys = int(key.removeprefix(_WAS_GUEST)), progress.entries[key].value.get("keys")
        if own < GUESTS and isinstance(keys, list):
            yield Signature(0, own), keys


def _has_results(work: dict[str, Any]) -> bool:
    """It goes by the saved fields, since the plans of other lessons may not be at hand."""
    if "mends" in work:  # These counts are the class's, but a correction shows there were results.
        return bool(work["mends"])
    counts, is_done = work.get("counts"), any(map(work.get, ("is_done", "is_handed_in", "tried")))
    return is_done or (isinstance(counts, list) and any(counts))


def words_of(name: str) -> list[str]:
    """A name's words, without the capitals, accents and commas that a child may leave out."""
    letters = unicodedata.normalize("NFKD", name_key(name))
    plain = "".join(one for one in letters if not "\u0300" <= one <= "\u036f")
    return re.findall(r"[^\s,.;:()\"]+", plain.replace("’", "'"))


def mark_of(name: str) -> int:
    spelled = " ".join(sorted(words_of(name))).encode(errors="replace")
    return int.from_bytes(hashlib.sha256(spelled).digest()[:4]) % NAME_MARKS + 1


def short_forms(name: str) -> list[str]:
    """What Ana Silva, or "Silva, Ana", may call herself: Ana, or Ana S."""
    family, comma, given = name.partition(",")
    words = words_of(f"{given} {family}" if comma else name)
    if len(words) < 2:
        return []
    return [words[0], f"{words[0]} {words[-1][0]}", f"{words[0]} {words[-1]}"]
