"""Something to draw from: a coin, a spinner, a die or a bag."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from dicekit.chance.checks import is_whole, one_of, ordered, shown, true_or_false, whole_number
from dicekit.chance.die import Die
from dicekit.language import in_english, tr

MOST_PIECES = {"coin": 2, "spinner": 20, "die": 20, "bag": 60}
KINDS = tuple(MOST_PIECES)
FEWEST_PIECES, LONGEST_RESULT = 2, 12
_MOST = max(MOST_PIECES.values())
_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,3}")
_WRONG_SIZE = {
    "coin": tr("A coin always has two sides. For other chances, choose a spinner, a die or a bag."),
    "spinner": tr(
        "A spinner has from {fewest} to {most} parts.",
        fewest=FEWEST_PIECES,
        most=MOST_PIECES["spinner"],
    ),
    "die": tr(
        "A die has from {fewest} to {most} faces.", fewest=FEWEST_PIECES, most=MOST_PIECES["die"]
    ),
    "bag": tr(
        "A bag holds from {fewest} to {most} counters.",
        fewest=FEWEST_PIECES,
        most=MOST_PIECES["bag"],
    ),
}
# The results that dicekit gives out. Each is stored in English, and shown in any language.
_STOCK_RESULTS = {
    name: name
    for name in (
        tr("heads", context="a simulator’s result"),
        tr("tails", context="a simulator’s result"),
        tr("red", context="a simulator’s result"),
        tr("blue", context="a simulator’s result"),
        tr("yellow", context="a simulator’s result"),
        tr("green", context="a simulator’s result"),
        tr("purple", context="a simulator’s result"),
        tr("orange", context="a simulator’s result"),
        tr("fair", context="weather"),
        tr("ideal", context="weather"),
        tr("stormy", context="weather"),
        tr("wind", context="a simulator’s result"),
        tr("ordinary", context="a kind of die"),
        tr("weather", context="a kind of die"),
    )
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
        check_size(self.kind, len(self.faces))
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


def check_size(kind: str, pieces: int) -> None:
    if not FEWEST_PIECES <= pieces <= MOST_PIECES[kind]:
        raise ValueError(_WRONG_SIZE[kind])


def result_name(result: str) -> str:
    """What to call a result. A name that someone typed stays as it is."""
    return _STOCK_RESULTS.get(result, result)


def result_called(name: str, shown_for: str) -> str:
    """The result that is meant by `name`, in the box that had the name of `shown_for`."""
    meant = (one for one in (shown_for, *_STOCK_RESULTS) if str(result_name(one)) == name.strip())
    return in_english(next(meant, name))


def is_number(result: str) -> bool:
    return bool(_NUMBER.fullmatch(result))


def result_text(result: object) -> str:
    if not (isinstance(result, str) or (is_whole(result) and is_number(shown(result)))):
        raise ValueError(
            f"A result is a word, or a whole number of up to four digits, not {shown(result)}."
        )
    text = " ".join(str(result).split())
    if not 0 < len(text) <= LONGEST_RESULT or not text.isprintable():
        raise ValueError(tr("Give each result a name of 1 to {most} letters.", most=LONGEST_RESULT))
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
        raise ValueError(tr("Two results have the same name. Give each a name of its own."))
    return tuple(counts.items())
