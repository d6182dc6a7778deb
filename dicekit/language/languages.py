"""The languages that dicekit speaks, and which one it is speaking now."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from pathlib import Path

# Each language's name for itself.
NAMES = {"en": "English", "es": "Español", "fr": "Français", "ar": "العربية", "zh": "中文"}
TRANSLATED = tuple(NAMES)[1:]
RIGHT_TO_LEFT = ("ar",)
# For each language and region, its decimal mark, its mark between thousands, and what goes before
# a percent sign. `scripts/translations.py` writes it from Babel's data, which is too large to ship.
NUMBER_STYLES = Path(__file__).parent / "number_styles.json"
NO_REGION = "ZZ"  # for words whose numbers are left the English way, to be rewritten later
_TAG = re.compile(r"([a-z]{2,3})(?:-[a-z]{4})?(?:-([a-z]{2}|\d{3}))?(?:-.*)?", re.IGNORECASE)


@dataclass(frozen=True)
class Language:
    """`code` chooses the words, and `region` how numbers are written."""

    code: str
    region: str = ""

    @property
    def tag(self) -> str:
        return self.code if self.region in ("", NO_REGION) else f"{self.code}-{self.region}"

    @property
    def is_right_to_left(self) -> bool:
        return self.code in RIGHT_TO_LEFT

    @property
    def direction(self) -> str:
        return "rtl" if self.is_right_to_left else "ltr"

    @property
    def number_style(self) -> tuple[str, ...]:
        styles = number_styles()
        return styles["en"] if self.region == NO_REGION else styles.get(self.tag, styles[self.code])


ENGLISH = Language("en")
# English with an accent on every letter, so that any word that bypasses the catalogues stands out.
PSEUDO = Language("en", "XA")

_spoken: ContextVar[Language] = ContextVar("language")
_usual = [ENGLISH]


@cache
def number_styles() -> dict[str, tuple[str, ...]]:
    return {tag: (*style,) for tag, style in json.loads(NUMBER_STYLES.read_bytes()).items()}


def language() -> Language:
    """The language of whoever the running code is speaking to."""
    return _spoken.get(None) or _usual[0]


@contextmanager
def speaking(chosen: Language) -> Iterator[None]:
    before = _spoken.set(chosen)
    try:
        yield
    finally:
        _spoken.reset(before)


def speak(chosen: Language) -> None:
    """Change language until the `speaking` that is under way ends or, if none is, for good."""
    if _spoken.get(None):
        _spoken.set(chosen)
    else:
        _usual[0] = chosen


def language_called(tag: object) -> Language:
    """The language of a tag such as "es" or "es-MX"."""
    if not (isinstance(tag, str) and (found := _parsed(tag)) and found.code in NAMES):
        *others, last = NAMES
        raise ValueError(
            f"The language must be {', '.join(others)} or {last}. "
            "Add a region for its way of writing numbers, as in es-MX."
        )
    return _plainest(found)


def best_language(chosen: str, preferred: Iterable[str]) -> Language:
    """The `chosen` language, or else the first that dicekit speaks of a browser's `preferred`.

    If the choice names no region, the browser gives it.
    """
    browsers = [*filter(None, map(_parsed, preferred))]
    asked = [one for one in (_parsed(chosen), *browsers) if one and one.code in NAMES]
    code = asked[0].code if asked else ENGLISH.code
    # A browser that is set to en-US says where its Spanish is read, too.
    tried = (Language(code, one.region) for one in (*asked, *browsers))
    own = (one for one in asked if one.code == code)
    known = (one for one in (*own, *tried) if one.region and _is_known(one))
    return _plainest(next(known, Language(code)))


def _parsed(tag: str) -> Language | None:
    found = _TAG.fullmatch(tag.strip().replace("_", "-"))
    return Language(found[1].lower(), (found[2] or "").upper()) if found else None


def _is_known(one: Language) -> bool:
    return one == PSEUDO or one.tag in number_styles()


def _plainest(one: Language) -> Language:
    """It keeps its region only if that writes numbers in a way of its own."""
    plain = Language(one.code)
    is_special = _is_known(one) and one.number_style != plain.number_style
    return one if one == PSEUDO or is_special else plain
