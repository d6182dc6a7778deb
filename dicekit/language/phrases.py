"""Text that remembers how it was made, so that it can be said again in another language."""

from dataclasses import dataclass
from fractions import Fraction
from numbers import Integral
from typing import Any, Protocol, Self

from dicekit.language.languages import ENGLISH, Language, language
from dicekit.language.numbers import END, OWN_DIRECTION, in_style, with_sums_isolated


class Recipe(Protocol):
    def said_in(self, language: Language) -> str: ...


class Phrase(str):
    """A string in the language that was being spoken when it was made.

    `str`, an f-string and a template give it in the language that is being spoken now. So one that
    is made on import, in English, serves every learner. `==`, `+`, `str.join` and JSON see only
    the string as it was made.
    """

    __slots__ = ("_language", "recipe")
    _language: Language
    recipe: Recipe

    def __new__(cls, recipe: Recipe) -> Self:
        now = language()
        phrase = super().__new__(cls, with_sums_isolated(recipe.said_in(now), now))
        phrase.recipe, phrase._language = recipe, now
        return phrase

    def __str__(self) -> str:
        now = language()
        return self if now is self._language or now == self._language else Phrase(self.recipe)

    def __format__(self, spec: str) -> str:
        return str.__format__(str(self), spec)

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, _: Any) -> Self:
        return self


@dataclass(frozen=True)
class Figures:
    english: str

    def said_in(self, language: Language) -> str:
        return in_style(self.english, language)


def figures(value: object) -> str:
    """Write numbers as the learner's region does.

    Args:
        value: A number, or text with no words whose numbers are written the English way, such as
            "0.5 × 1,000".

    Returns:
        The same as text, such as "0,5 × 1 000" in France.
    """
    if isinstance(value, Phrase):
        return value
    return Phrase(Figures(f"{value:,}" if _is_whole(value) else str(value)))


def in_english(value: object) -> str:
    """Return the English for `value`, which `tr` may have made. Use it wherever words are an id."""
    return value.recipe.said_in(ENGLISH) if isinstance(value, Phrase) else str(value)


def written(value: object, language: Language) -> str:
    """A value as it stands in a sentence."""
    if isinstance(value, Phrase):
        return value.recipe.said_in(language)
    if _is_whole(value):
        return in_style(f"{value:,}", language)
    if isinstance(value, float | Fraction):
        return in_style(str(value), language)
    text = str(value)
    # A name keeps its own direction. One letter may be part of a sum.
    is_apart = language.is_right_to_left and sum(map(str.isalpha, text)) > 1
    return f"{OWN_DIRECTION}{text}{END}" if is_apart else text


def _is_whole(value: object) -> bool:
    return type(value) is int or (isinstance(value, Integral) and not isinstance(value, bool))
