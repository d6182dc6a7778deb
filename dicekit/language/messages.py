"""Messages: whole sentences with named placeholders, which a catalogue translates."""

import re
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from numbers import Integral
from pathlib import Path
from typing import Any

from markupsafe import Markup, escape

from dicekit.language.catalogues import PLACEHOLDER, catalogue_of, looked_up
from dicekit.language.languages import Language, language
from dicekit.language.numbers import in_style, with_sums_isolated
from dicekit.language.phrases import Phrase, written

# The only markup that a message can hold. Anything else in it stays text.
TAGS = "b|i|em|strong|small|code|kbd|br"
TAG = re.compile(rf"</?(?:{TAGS})>")
_ESCAPED_TAG = re.compile(rf"&lt;(/?(?:{TAGS}))&gt;")
# gettext knows only whole numbers. A language treats a fraction much as it does this one.
LIKE_A_FRACTION = 100


@dataclass(frozen=True)
class Message:
    """A message that has a plural, `many`, counts its value `n`."""

    catalogue: Path
    context: str
    one: str
    many: str
    values: Mapping[str, Any]

    def said_in(self, language: Language) -> str:
        return self._filled(self._form(language), language)

    def said(self) -> str:
        """It is HTML if it has a tag, or is given a value that is HTML."""
        has_tag = "<" in self.one and TAG.search(self.one)
        if not (has_tag or any(isinstance(value, Markup) for value in self.values.values())):
            return Phrase(self)
        now = language()
        form = _ESCAPED_TAG.sub(r"<\1>", str(escape(self._form(now))))
        return Markup(with_sums_isolated(self._filled(form, now, is_html=True), now))

    def _form(self, language: Language) -> str:
        n = self.values["n"] if self.many else 1
        is_whole = isinstance(n, Integral) or getattr(n, "denominator", 0) == 1
        count = abs(int(n)) if is_whole else LIKE_A_FRACTION
        form = looked_up(language, self.catalogue, self.context, self.one, self.many, count)
        return in_style(form, language)

    def _filled(self, form: str, language: Language, *, is_html: bool = False) -> str:
        def fill(place: re.Match[str]) -> str:
            value = self.values.get(place[1], place[0])
            if form.count("`", 0, place.start()) % 2:  # Code is as Python writes it, to be copied.
                return escape(value) if is_html else str(value)
            return written_as_html(value, language) if is_html else written(value, language)

        return PLACEHOLDER.sub(fill, form) if self.values else form


def written_as_html(value: object, language: Language) -> str:
    return value if isinstance(value, Markup) else escape(written(value, language))


def tr(message: str, /, *, context: str = "", **values: Any) -> str:
    """Translate a message into the learner's language.

    Args:
        message: A whole sentence or label in English, written out in the call, such as
            `"You rolled {face}."`.
        context: A few words for the translator, where the same English has two meanings.
        values: What goes in each placeholder, such as `face=4`. A number is written as the
            learner's region writes it.

    Returns:
        The words from the lesson's catalogue, or the English if it has none.
    """
    return Message(_callers_catalogue(), context, message, "", values).said()


def trn(one: str, many: str, n: Any, /, *, context: str = "", **values: Any) -> str:
    """Translate a message that counts something, such as `trn("{n} roll", "{n} rolls", 3)`.

    Args:
        one: The English for a count of 1.
        many: The English for any other count.
        n: The count, which goes in the placeholder `{n}`.
        context: A few words for the translator, where the same English has two meanings.
        values: What goes in each other placeholder.

    Returns:
        The form that the learner's language has for that count.
    """
    return Message(_callers_catalogue(), context, one, many, {**values, "n": n}).said()


def _callers_catalogue() -> Path:
    return catalogue_of(sys._getframe(2).f_code.co_filename)
