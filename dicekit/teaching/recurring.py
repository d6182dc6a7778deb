"""Recurring decimals, in each of the ways that schools write them."""

import re
from collections.abc import Iterator
from fractions import Fraction

DOTS = r"(?:\. ?){2,}"
_ABOVE = "[\u0304\u0305\u0307\u0311\u0361]"  # a bar, a dot or an arc over a digit
_START = r"(\d*)[.,·](\d*?)"
_BRACKETED = re.compile(rf"{_START} ?[(\[](\d+)[)\]]")
# Each digit that recurs is marked, or only the first and the last.
_MARKED = re.compile(rf"{_START}(\d ?{_ABOVE}(?:\d+ ?{_ABOVE})*)")
_UNMARKED = re.compile(rf"{_START} ?(?:{DOTS}|recurring|repeating|repeated|rec|r)")


def recurring_values(text: str) -> Iterator[Fraction]:
    """ "0.16 recurring" does not say which digits recur, so it is both 1/6 and 16/99."""
    if found := _BRACKETED.fullmatch(text) or _MARKED.fullmatch(text):
        yield _value(found[1], found[2], re.sub(r"\D", "", found[3]))
    elif found := _UNMARKED.fullmatch(text):
        whole, places = found.groups()
        yield from (_value(whole, places[:at], places[at:]) for at in range(len(places)))


def _value(whole: str, places: str, period: str) -> Fraction:
    tail = Fraction(int(period), 10 ** len(period) - 1)
    return (int(f"0{whole}{places}") + tail) / Fraction(10 ** len(places))
