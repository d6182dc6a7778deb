"""Checks on arguments, with messages that a teacher can act on."""

import reprlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import islice
from numbers import Integral
from typing import Any, TypeVar

from dicekit.language import joined
from dicekit.language.languages import ENGLISH, language
from dicekit.language.phrases import Phrase

T = TypeVar("T")

_LONGEST_QUOTE = 80


def plain(value: Any) -> Any:
    """One numpy value as Python's own, since numpy's overflow and cannot be saved as JSON."""
    is_numpy = type(value).__module__ == "numpy"  # Asking numpy itself would mean importing it.
    return value.item() if is_numpy and getattr(value, "shape", None) == () else value


class _Short(reprlib.Repr):
    def repr_int(self, x: int, level: int) -> str:
        # Python refuses to print the very largest, even inside a list.
        return "so large a number" if x.bit_length() > 128 else repr(x)


def shown(value: object) -> str:
    """A value as a message quotes it: short, whatever was passed."""
    text = _Short().repr(plain(value))
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}..."


def readable(refusal: ValueError) -> str:
    """A refusal's words, or nothing if they are only in English and the learner is not."""
    words = str(refusal)
    return words if isinstance(words, Phrase) or language().code == ENGLISH.code else ""


def is_whole(value: object) -> bool:
    value = plain(value)
    return isinstance(value, Integral) and not isinstance(value, bool)


def whole_number(value: Any, what: str, low: int, high: int) -> int:
    value = plain(value)
    if not is_whole(value) or not low <= value <= high:
        raise ValueError(
            f"{what} must be a whole number from {low:,} to {high:,}, not {shown(value)}."
        )
    return int(value)


def listed(values: Any, what: str, most: int) -> tuple[Any, ...]:
    """The items of a list. It stops reading at the limit, so an endless one is refused too."""
    values = plain(values)
    if isinstance(values, str | bytes | Mapping) or not isinstance(values, Iterable):
        raise ValueError(f"{what} must be given as a list, not {shown(values)}.")
    items = tuple(islice(values, most + 1))
    if len(items) > most:
        raise ValueError(f"{what} can number {most:,} at most.")
    return items


def ordered(values: Any, what: str, most: int, example: str) -> tuple[Any, ...]:
    """The items of a list whose order matters."""
    if isinstance(values, set | frozenset):
        raise ValueError(f"{what} need an order: list them like {example}, not as a set.")
    return listed(values, what, most)


def one_of(value: object, what: str, options: Sequence[str]) -> str:
    if not isinstance(value, str) or value not in options:
        choices = joined([f'"{option}"' for option in options], "or")
        raise ValueError(f"{what} must be {choices}, not {shown(value)}.")
    return options[options.index(value)]  # ours, in case theirs is an enum or numpy's


def instance(value: object, kind: type[T], what: str, example: str) -> T:
    if not isinstance(value, kind):
        raise ValueError(f"{what} must be made like {example}, not {shown(value)}.")
    return value


def function(value: Any, what: str, example: str = "lambda n: n > 3") -> Callable[..., Any]:
    if not callable(value):
        raise ValueError(f"{what} needs a function, such as {example}, not {shown(value)}.")
    return value  # type: ignore[no-any-return]


def true_or_false(value: object, what: str) -> bool:
    value = plain(value)
    if not isinstance(value, bool):
        raise ValueError(f"{what} must be True or False, not {shown(value)}.")
    return value
