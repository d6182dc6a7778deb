"""How a chart writes its numbers and lists."""

from collections.abc import Sequence
from fractions import Fraction

from dicekit.chance.spelling import decimal_text, fraction_text, percent_text
from dicekit.language import figures, in_english, joined, tr, trn
from dicekit.plots.values import Chance

MOST_NAMED = 6
ENDINGS = (*".?!؟。？！",)  # noqa: RUF001


def chance_text(chance: Chance) -> str:
    """Such as 1/6 (16.7%). A float, or a very long fraction, is only a percentage."""
    percent = percent_text(chance)
    fraction = fraction_text(chance) if isinstance(chance, Fraction) and 0 < chance < 1 else ""
    return figures(f"{in_english(fraction)} ({in_english(percent)})") if fraction else percent


def short_chance(chance: Chance) -> str:
    is_short = isinstance(chance, Fraction) and chance.denominator < 10_000
    return figures(chance) if is_short else percent_text(chance)


def number_text(number: Chance, places: int = 2) -> str:
    return figures(int(number)) if number == int(number) else decimal_text(number, places)


def some(items: Sequence[str]) -> str:
    """A list as it is spoken, kept short."""
    if len(items) > MOST_NAMED:
        more = trn("{n} more", "{n} more", len(items) - MOST_NAMED + 1, context="the end of a list")
        return joined([*items[: MOST_NAMED - 1], more])
    return joined(items)


def highest(heights: Sequence[Chance]) -> list[int]:
    """The places that share the top. Floats that differ only by rounding are level."""
    top = max(heights)
    least = top * (1 - 1e-12) if isinstance(top, float) else top
    return [place for place, height in enumerate(heights) if height >= least]


def tallest(names: Sequence[str], heights: Sequence[Chance]) -> str:
    found = [names[place] for place in highest(heights)]
    if len(found) == len(names) > 1:
        return tr("all {count} alike", count=len(names))
    return some(found)


def as_sentence(words: str) -> str:
    """With a full stop, unless it has an ending of its own."""
    return words if not words or words.endswith(ENDINGS) else tr("{words}.", words=words)
