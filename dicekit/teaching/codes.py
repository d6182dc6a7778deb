"""A number as a short code that can be read aloud, and small numbers packed into one.

The letters are Crockford's base 32: no I, L, O or U, and case does not matter. The last two are a
check modulo a prime, which catches every wrong letter and every swap of neighbours.
"""

import unicodedata
from collections.abc import Iterable, Iterator

from dicekit.language import tr

LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LONGEST_CODE = 400
SLIP = tr("That code has a slip in it. Check each letter, and try again.")
_LOOK_ALIKE = str.maketrans("OILU", "011V")
_PRIME = 1021


def code_of(number: int, kind: str) -> str:
    """`kind` is the code's first letter, which says what it is for."""
    body = kind + _spelled(number)
    return in_fours(body + _check(body))


def in_fours(letters: str) -> str:
    return "-".join(letters[at : at + 4] for at in range(0, len(letters), 4))


def letters_of(text: str) -> str:
    plain = unicodedata.normalize("NFKC", text).upper().translate(_LOOK_ALIKE)
    return "".join(letter for letter in plain if letter.isalnum())


def number_in(code: str, kind: str) -> int:
    letters = letters_of(code[: 2 * LONGEST_CODE])
    body, check = letters[:-2], letters[-2:]
    is_spelled = 2 <= len(body) <= LONGEST_CODE and set(letters) <= set(LETTERS)
    slip_unless(is_spelled and _check(body) == check)
    if body[0] != kind:
        raise ValueError(tr("That code is for something else, or comes from a newer dicekit."))
    return _value(body[1:])


def slip_unless(is_so: bool) -> None:
    """Refuse a code that holds something that dicekit would not have written."""
    if not is_so:
        raise ValueError(SLIP)


def packed(digits: Iterable[tuple[int, int]]) -> int:
    """Each digit comes with the number of values that it could have. Zeros at the end are free."""
    number = 0
    for digit, base in reversed([*digits]):
        if not 0 <= digit < base:
            raise ValueError(f"A code has no room for {digit:,} here.")
        number = number * base + digit
    return number


def any_size(number: int) -> Iterator[tuple[int, int]]:
    """The digits of a number with no limit, in which 0 costs least."""
    while number:
        number, digit = divmod(number - 1, 32)
        yield from ((1, 2), (digit, 32))
    yield 0, 2


class Unpacker:
    """Gives back the digits of `packed`, in order."""

    def __init__(self, number: int) -> None:
        self.left = number

    def take(self, base: int) -> int:
        self.left, digit = divmod(self.left, base)
        return digit

    def take_any_size(self) -> int:
        number, weight = 0, 1
        while self.take(2):
            number, weight = number + (self.take(32) + 1) * weight, weight * 32
        return number


def _spelled(number: int) -> str:
    shifts = range(0, max(number.bit_length(), 1), 5)
    return "".join(LETTERS[number >> shift & 31] for shift in reversed(shifts))


def _value(letters: str) -> int:
    return packed((LETTERS.index(letter), 32) for letter in reversed(letters))


def _check(body: str) -> str:
    # The check makes the whole code a multiple of the prime, so it guards its own letters too.
    return _spelled(-_value(body) * 32**2 % _PRIME).rjust(2, "0")
