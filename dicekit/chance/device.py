"""Something to draw from: a coin, a spinner, a die or a bag."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from dicekit.chance.checks import is_whole, one_of, ordered, shown, true_or_false, whole_number
from dicekit.chance.die import Die

MOST_PIECES = {"coin": 2, "spinner": 20, "die": 20, "bag": 60}
KINDS = tuple(MOST_PIECES)
FEWEST_PIECES, LONGEST_RESULT = 2, 12
_MOST = max(MOST_PIECES.values())
_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,3}")
_WRONG_SIZE = {
    "coin": "A coin always has two sides. For other chances, choose a spinner, a die or a bag.",
    "spinner": "A spinner has from {fewest} to {most} parts.",
    "die": "A die has from {fewest} to {most} faces.",
    "bag": "A bag holds from {fewest} to {most} counters.",
}


@dataclass(frozen=True, init=False)
class Device:
    """Something to draw from, such as `Device("bag", {"red": 3, "blue": 2}, replace=False)`.

    Its pieces are its sides, parts, faces or counters, and they are all equally likely.

    Args:
        kind: "coin", "spinner", "die" or "bag".
        pieces: How many pieces show each result, as a dictionary. It can also be a list with the
            result on each piece, a `Die`, or a number of pieces to be numbered from 1. A result
            is a word or a whole number, and is kept as text.
        replace: Whether a counter goes back after it is drawn. Only a bag can have False.
    """

    kind: str
    pieces: tuple[tuple[str, int], ...]
    replace: bool

    def __init__(self, kind: str, pieces: Any, replace: bool = True) -> None:
        object.__setattr__(self, "kind", one_of(kind, "A device's kind", KINDS))
        object.__setattr__(self, "pieces", _checked_pieces(pieces))
        object.__setattr__(self, "replace", true_or_false(replace, "`replace`"))
        most = MOST_PIECES[self.kind]
        if not FEWEST_PIECES <= len(self.faces) <= most:
            raise ValueError(_WRONG_SIZE[self.kind].format(fewest=FEWEST_PIECES, most=most))
        if not self.replace and self.kind != "bag":
            raise ValueError("Only a bag can be drawn from without replacement.")

    @cached_property
    def faces(self) -> tuple[str, ...]:
        """The result on each piece."""
        return tuple(result for result, count in self.pieces for _ in range(count))

    @property
    def is_numbered(self) -> bool:
        """Whether the pieces show 1, 2, 3 and so on."""
        return self.pieces == tuple((str(n + 1), 1) for n in range(len(self.pieces)))


def is_number(result: str) -> bool:
    return bool(_NUMBER.fullmatch(result))


def result_text(result: object) -> str:
    if not (isinstance(result, str) or (is_whole(result) and is_number(shown(result)))):
        raise ValueError(
            f"A result is a word, or a whole number of up to four digits, not {shown(result)}."
        )
    text = " ".join(str(result).split())
    if not 0 < len(text) <= LONGEST_RESULT or not text.isprintable():
        raise ValueError(f"Give each result a name of 1 to {LONGEST_RESULT} letters.")
    return text


def _checked_pieces(pieces: Any) -> tuple[tuple[str, int], ...]:
    if is_whole(pieces):
        pieces = Die(whole_number(pieces, "The number of pieces", FEWEST_PIECES, _MOST))
    if isinstance(pieces, Die | Mapping):
        pieces = pieces.faces if isinstance(pieces, Die) else [*pieces.items()]
    pairs = ordered(pieces, "A device's pieces", _MOST, '["heads", "tails"]')
    if not all(isinstance(pair, tuple) and len(pair) == 2 for pair in pairs):
        pairs = tuple(Counter(map(result_text, pairs)).items())
    counts = {
        result_text(result): whole_number(count, "A number of pieces", 0, _MOST)
        for result, count in pairs
    }
    if len(counts) < len(pairs):
        raise ValueError("Two results have the same name. Give each a name of its own.")
    return tuple(counts.items())
