"""A die: a list of equally likely faces."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from functools import cached_property
from numbers import Number
from typing import Any

from dicekit.chance.checks import is_whole, joined, listed, shown, whole_number

MOST_FACES = 1_000


@dataclass(frozen=True, init=False, repr=False)
class Die:
    """`Die(6)` has the faces 1 to 6, and `Die(["heads", "tails"])` the faces listed.

    Every face is equally likely, so list one twice to double its chance.
    """

    faces: tuple[Any, ...]

    def __init__(self, faces: int | Iterable[Hashable]) -> None:
        object.__setattr__(self, "faces", _checked_faces(faces))

    @cached_property
    def different_faces(self) -> tuple[Any, ...]:
        return tuple(dict.fromkeys(self.faces))

    @cached_property
    def is_standard(self) -> bool:
        """Whether the faces are 1, 2, 3 and so on."""
        return self.faces == tuple(range(1, len(self.faces) + 1))

    def read(self, face: object) -> Any:
        """The face of this die that someone says they rolled."""
        is_plain = isinstance(face, Hashable) and not isinstance(face, bool)
        if is_plain and face in self.different_faces:
            return self.faces[self.faces.index(face)]
        raise ValueError(f"This die has no face {shown(face)}. It can show {self._spoken()}.")

    def _spoken(self) -> str:
        if self.is_standard and len(self.faces) > 2:
            return f"1 to {len(self.faces)}"
        return joined(self.different_faces, "or")

    def __repr__(self) -> str:
        return f"Die({len(self.faces)})" if self.is_standard else f"Die({list(self.faces)})"


def _checked_faces(faces: object) -> tuple[Any, ...]:
    if isinstance(faces, Number):
        return tuple(range(1, whole_number(faces, "The number of sides", 1, MOST_FACES) + 1))
    items = listed(faces, "A die's faces", MOST_FACES)
    if not items:
        raise ValueError("A die needs at least one face.")
    try:
        hash(items)
    except TypeError:
        raise ValueError("A die's faces must be plain values, such as numbers or words.") from None
    # numpy's integers overflow, and cannot be saved as JSON.
    return tuple(int(face) if is_whole(face) else face for face in items)


def numbered_die(die: object, what: str, low: int, high: int) -> Die:
    """The die, if each of its faces is a whole number within the limits."""
    if not isinstance(die, Die):
        raise ValueError(f"{what} must be made like Die(6) or Die([1, 1, 2]), not {shown(die)}.")
    for face in die.faces:
        whole_number(face, f"Each face of {what[0].lower()}{what[1:]}", low, high)
    return die
