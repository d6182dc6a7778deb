"""What the readers of number words share."""

import re
import unicodedata
from collections.abc import Callable, Mapping

_MARKED_LETTER = re.compile(r"(?<=[^\W\d])[\u0300-\u036f\u0640\u064b-\u065f]+")
_ARABIC_TWINS = str.maketrans({"ة": "ه", "ى": "ي", "ـ": ""})  # noqa: RUF001


def unaccented(text: str) -> str:
    """Without the accents and vowel marks that a hurried learner leaves out."""
    return _MARKED_LETTER.sub("", unicodedata.normalize("NFD", text)).translate(_ARABIC_TWINS)


def any_of(words: Mapping[str, int]) -> str:
    return "|".join(sorted(words, key=len, reverse=True))


def digits_for(numbers: Mapping[str, int]) -> Callable[[str], str]:
    """A function that puts digits for each of these numbers in a text."""
    pattern = rf"\b(?:{any_of(numbers)})\b"
    return lambda text: re.sub(pattern, lambda word: str(numbers[word[0]]), text)


def over(parts: Mapping[str, int], text: str) -> str:
    """ "5 sextos" becomes "5/6", and "sexto" alone becomes "1/6"."""
    pattern = rf"(?:(\d+) ?|\b)({any_of(parts)})s?\b"
    return re.sub(pattern, lambda part: f"{part[1] or 1}/{parts[part[2]]}", text)


def rewritten(text: str, *rules: tuple[str, str]) -> str:
    for pattern, replacement in rules:
        text = re.sub(pattern, replacement, text)
    return text.strip()
