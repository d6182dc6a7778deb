"""How the skills write their numbers."""

from fractions import Fraction

from dicekit.chance.spelling import short_decimal
from dicekit.language import figures, in_english


def decimal(number: Fraction | int) -> str:
    """A decimal that ends, in full."""
    if 10**6 % number.denominator:
        raise ValueError(f"{number} is not a short decimal.")
    return figures(in_english(short_decimal(Fraction(number), 6)).replace("-", "−"))


def percent(chance: Fraction) -> str:
    return figures(f"{in_english(decimal(100 * chance))}%")


def over(part: int, whole: int) -> str:
    """Such as "4/12 = 1/3", or just "5/12"."""
    lowest = Fraction(part, whole)
    fraction = f"{part}/{whole}"
    return figures(fraction if lowest.denominator == whole else f"{fraction} = {lowest}")


def sum_text(*parts: object) -> str:
    """Numbers and signs with spaces between, such as "0.5 × 4 = 2"."""
    return figures(" ".join(map(in_english, parts)))
