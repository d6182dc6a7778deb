"""A die: a list of equally likely faces."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from numbers import Number, Real
from typing import Any

from dicekit.chance.checks import instance, listed, plain, shown, whole_number
from dicekit.chance.distribution import Distribution
from dicekit.language import joined

MOST_FACES = 1_000
MOST_DICE = 1_000
MOST_SUMS = 5_000_000  # additions that a total may take
_MOST_SPOKEN = 12


@dataclass(frozen=True, init=False, repr=False)
class Die:
    """A die whose faces are equally likely, such as `Die(6)` or `Die(["heads", "tails"])`.

    Args:
        faces: A number of sides up to 1,000, for the faces 1, 2, 3 and so on, or a list of faces.
            List a face twice to double its chance.
    """

    faces: tuple[Any, ...]

    def __init__(self, faces: int | Iterable[Hashable]) -> None:
        object.__setattr__(self, "faces", _checked_faces(faces))

    @cached_property
    def different_faces(self) -> tuple[Any, ...]:
        """The faces in their order, with each repeated face given once."""
        return tuple(dict.fromkeys(self.faces))

    @cached_property
    def is_standard(self) -> bool:
        """Whether the faces are 1, 2, 3 and so on."""
        return self.faces == tuple(range(1, len(self.faces) + 1))

    @cached_property
    def distribution(self) -> Distribution:
        """The exact chance of each face in one roll, as a `Distribution`."""
        return Distribution(self.faces)

    def highest(self, count: int) -> Distribution:
        """Return the `Distribution` of the highest face when `count` such dice are rolled."""
        return self._best(count, list(self._numbers()))

    def lowest(self, count: int) -> Distribution:
        """Return the `Distribution` of the lowest face when `count` such dice are rolled."""
        return self._best(count, list(self._numbers())[::-1])

    def total(self, count: int) -> Distribution:
        """Return the `Distribution` of the sum when `count` such dice are rolled."""
        one = total = self._numbers()
        sums = 0
        for left in range(_checked_count(count) - 1, 0, -1):
            # A total never has fewer outcomes than the last, so this foresees the least work left.
            if sums + left * len(total) * len(one) > MOST_SUMS:
                raise ValueError(f"The total of {count:,} such dice is too much work. Use fewer.")
            sums += len(total) * len(one)
            total += one
        return total

    def _best(self, count: int, worst_first: list[Any]) -> Distribution:
        """The best is a face when no die beats it, unless every die is worse."""
        count, ways, worse = _checked_count(count), {}, 0
        for face in worst_first:
            no_better = worse + self.distribution.ways[face]
            ways[face], worse = no_better**count - worse**count, no_better
        return Distribution(ways)

    def _numbers(self) -> Distribution:
        for face in self.different_faces:
            if not isinstance(face, Real):
                raise ValueError(f"This needs a die of numbers, and {shown(face)} is not one.")
        return self.distribution

    def read(self, face: object) -> Any:
        """Return this die's own value for a `face` that someone says they rolled.

        A face that it does not have is a ValueError, which lists those that it has.
        """
        with suppress(KeyError, TypeError):
            return self._by_key[_key(plain(face))]
        raise ValueError(f"This die has no face {shown(face)}. It can show {self._spoken()}.")

    @cached_property
    def _by_key(self) -> dict[object, Any]:
        return {_key(face): face for face in self.faces}

    def _spoken(self) -> str:
        if self.is_standard and len(self.faces) > 2:
            return f"1 to {len(self.faces)}"
        if len(self.different_faces) > _MOST_SPOKEN:
            return joined([*self.different_faces[:_MOST_SPOKEN], "others"])
        return joined(self.different_faces, "or")

    def __repr__(self) -> str:
        return f"Die({len(self.faces)})" if self.is_standard else f"Die({list(self.faces)})"


def _checked_count(count: object) -> int:
    return whole_number(count, "The number of dice", 1, MOST_DICE)


def _key(face: object) -> object:
    """Python takes True for 1, but nobody who types True has rolled a 1."""
    return face, isinstance(face, bool)


def _checked_faces(faces: object) -> tuple[Any, ...]:
    faces = plain(faces)
    if isinstance(faces, Number):
        return tuple(range(1, whole_number(faces, "The number of sides", 1, MOST_FACES) + 1))
    items = tuple(plain(face) for face in listed(faces, "A die's faces", MOST_FACES))
    if not items:
        raise ValueError("A die needs at least one face.")
    try:
        hash(items)
    except TypeError:
        raise ValueError("A die's faces must be plain values, such as numbers or words.") from None
    # A set's order changes from run to run, and the dice of a seed would change with it.
    return _in_order(items) if isinstance(faces, set | frozenset) else items


def _in_order(faces: tuple[Any, ...]) -> tuple[Any, ...]:
    try:
        return tuple(sorted(faces))
    except TypeError:
        return tuple(sorted(faces, key=repr))


def numbered_die(die: object, what: str, low: int, high: int) -> None:
    """Refuse all but a die whose faces are whole numbers within the limits."""
    for face in instance(die, Die, what, "Die(6) or Die([1, 1, 2])").faces:
        whole_number(face, f"Each face of {what[0].lower()}{what[1:]}", low, high)
