"""How the skills write their numbers."""

from fractions import Fraction

from dicekit.chance.spelling import decimal_text


def decimal(number: Fraction | int) -> str:
    """A decimal that ends, in full."""
    if 10**6 % number.denominator:
        raise ValueError(f"{number} is not a short decimal.")
    return decimal_text(Fraction(number), 6).rstrip("0").rstrip(".").replace("-", "−")


def percent(chance: Fraction) -> str:
    return f"{decimal(100 * chance)}%"


def over(part: int, whole: int) -> str:
    """Such as "4/12 = 1/3", or just "5/12"."""
    lowest = Fraction(part, whole)
    return f"{part}/{whole}" if lowest.denominator == whole else f"{part}/{whole} = {lowest}"
