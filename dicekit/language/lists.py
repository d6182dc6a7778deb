"""Putting things one after another, as each language does."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from dicekit.language.languages import Language, language
from dicekit.language.messages import tr, written_as_html
from dicekit.language.numbers import with_sums_isolated
from dicekit.language.phrases import Phrase, written

# A translator sees each link between two items. With those left blank, the link remains.
_BLANK = {"first": "", "second": ""}
_COMMA = tr("{first}, {second}", context="a plain list", **_BLANK)
_SEMICOLON = tr("{first}; {second}", context="a list of numbers that have decimal commas", **_BLANK)
_SPACE = tr("{first} {second}", context="two sentences", **_BLANK)
# What goes between the items of each kind of list, and what goes before the last.
LINKS = {
    "and": (
        tr("{first}, {second}", context="early in a list that ends with “and”", **_BLANK),
        tr("{first} and {second}", **_BLANK),
    ),
    "or": (
        tr("{first}, {second}", context="early in a list that ends with “or”", **_BLANK),
        tr("{first} or {second}", **_BLANK),
    ),
    "commas": (_COMMA, _COMMA),
    "sentences": (_SPACE, _SPACE),
}
# Spanish changes its link before the same sound: "calma e ideal", "7 u 8".
_SAME_SOUND = {
    " y ": (re.compile(r"h?[ií](?![aeo])", re.IGNORECASE), " e "),
    " o ": (re.compile(r"h?[oó]|8|11\b", re.IGNORECASE), " u "),
}
_DECIMAL_COMMA = re.compile(r"\d,\d")


@dataclass(frozen=True)
class Listing:
    kind: str
    items: tuple[Any, ...]

    def said_in(self, language: Language) -> str:
        return self._linked([written(item, language) for item in self.items], language)

    def said(self) -> str:
        if not any(isinstance(item, Markup) for item in self.items):
            return Phrase(self)
        now = language()
        words = [written_as_html(item, now) for item in self.items]
        return Markup(with_sums_isolated(self._linked(words, now), now))

    def _linked(self, words: list[str], language: Language) -> str:
        if len(words) < 2:
            return "".join(words)
        between, last = (written(one, language) for one in LINKS[self.kind])
        if language.number_style[0] == "," and any(map(_DECIMAL_COMMA.search, words)):
            semicolon = written(_SEMICOLON, language)
            between, last = (semicolon if one == ", " else one for one in (between, last))
        if last in _SAME_SOUND and _SAME_SOUND[last][0].match(words[-1]):
            last = _SAME_SOUND[last][1]
        return "".join([between.join(words[:-1]), last, words[-1]])


def joined(items: Iterable[object], word: str = "and") -> str:
    """Return the `items` as a spoken list, such as "1, 2 and 3". `word` is "and" or "or"."""
    return Listing(word, (*items,)).said()


def commas(items: Iterable[object]) -> str:
    """Return the `items` as a plain list, such as "1, 2, 3"."""
    return Listing("commas", (*items,)).said()


def sentences(*parts: object) -> str:
    """Return the whole sentences in `parts`, one after another. An empty one is left out."""
    return Listing("sentences", (*filter(None, parts),)).said()
