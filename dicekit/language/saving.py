"""Saving a phrase by its recipe, so that a saved reply can be read again in any language."""

from fractions import Fraction
from typing import Any

from dicekit.language.catalogues import built_in_catalogues
from dicekit.language.lists import LINKS, Listing
from dicekit.language.messages import Message
from dicekit.language.phrases import Figures, Phrase, Recipe, figures, in_english

LONGEST = 2_000  # A damaged file could nest a few messages into a vast one.


def saved_phrase(value: object) -> Any:
    """Plain values. A message of a teacher's own lesson is kept only as its words."""
    names = {path: name for name, path in built_in_catalogues().items()}
    if isinstance(value, float | Fraction):
        value = (
            int(value) if value == int(value) and isinstance(value, Fraction) else figures(value)
        )
    match value.recipe if isinstance(value, Phrase) else None:
        case Message(catalogue, context, one, many, values) if catalogue in names:
            saved = {name: saved_phrase(each) for name, each in values.items()}
            return ["message", names[catalogue], context, one, many, saved]
        case Listing(kind, items):
            return ["list", kind, [*map(saved_phrase, items)]]
        case Figures(english):
            return ["figures", english]
    return value if type(value) is int else str(value)


def loaded_phrase(saved: Any) -> Any:
    """Raises ValueError if it is not what `saved_phrase` gives."""
    value = saved if isinstance(saved, int | str) else Phrase(_recipe(saved))
    if len(in_english(value)) > LONGEST:
        raise ValueError
    return value


def _recipe(saved: Any) -> Recipe:
    match saved:
        case ["message", str(name), str(context), str(one), str(many), dict(values)] if (
            name in built_in_catalogues()
            and 0 < len(one) <= LONGEST - len(many)
            and ("n" in values or not many)
        ):
            values = {key: loaded_phrase(each) for key, each in values.items()}
            return Message(built_in_catalogues()[name], context, one, many, values)
        case ["list", str(kind), list(items)] if kind in LINKS:
            return Listing(kind, (*map(loaded_phrase, items),))
        case ["figures", str(english)] if len(english) <= LONGEST:
            return Figures(english)
    raise ValueError
