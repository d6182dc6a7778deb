"""How a number is written: as a fraction, a decimal or a percentage."""

from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction

from dicekit.language import figures, in_english

LONGEST_FRACTION = 10**18  # past this, a fraction is no longer something to read


def fraction_text(number: Fraction) -> str:
    """Such as 7/36, or nothing if it is too long to read."""
    if max(abs(number.numerator), number.denominator) >= LONGEST_FRACTION:
        return ""
    return figures(str(number))


def decimal_text(number: Fraction | float, places: int = 4) -> str:
    """Rounded as at school, halves up. A small number keeps two digits, and never reads 0."""
    exact = _as_written(number)
    with localcontext(prec=60, rounding=ROUND_HALF_UP):
        value = Decimal(exact.numerator) / exact.denominator
        if value and value.adjusted() < -12:
            return figures(f"{value:.1e}")
        if value and abs(value) * 10**places < 1:
            places = 1 - value.adjusted()
        return figures(f"{value:,.{places}f}")


def short_decimal(number: Fraction | float, places: int = 4) -> str:
    """As `decimal_text`, with no zeros at the end: 13.5 and not 13.50."""
    text = in_english(decimal_text(number, places))
    return figures(text.rstrip("0").rstrip(".") if "." in text and "e" not in text else text)


def rounded(number: Fraction | float, places: int) -> Fraction:
    """The number that `decimal_text` shows."""
    return Fraction(in_english(decimal_text(number, places)).replace(",", ""))


def percent_text(chance: Fraction | float, places: int = 1) -> str:
    """What is possible never reads 0%, and what is not certain never reads 100%."""
    percent, step = _as_written(chance) * 100, Fraction(1, 10**places)
    if 0 < percent < step / 2:
        return _percent("<", step, places)
    if 100 - step / 2 <= percent < 100:
        return _percent(">", 100 - step, places)
    return _percent("", max(percent, step) if percent > 0 else percent, places)


def _percent(sign: str, percent: Fraction, places: int) -> str:
    return figures(f"{sign}{in_english(decimal_text(percent, places))}%")


def _as_written(number: Fraction | float) -> Fraction:
    """The float 4.05 is a little less than 4.05, and would round down."""
    return Fraction(str(number) if isinstance(number, float) else number)
