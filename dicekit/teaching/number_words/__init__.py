"""Numbers that are typed in words. Each language has a module, with `with_digits` and `THINGS`.

`with_digits` rewrites lower-case text so that `readings` can read it: "un sexto" becomes "1/6".
`THINGS` are the words for what is usually counted, which may follow a number.
"""

import re
from collections.abc import Iterator

from dicekit.language.languages import language
from dicekit.teaching.number_words import arabic, chinese, english, french, spanish

READERS = {"en": english, "es": spanish, "fr": french, "ar": arabic, "zh": chinese}
THINGS = " ".join(reader.THINGS for reader in READERS.values())
# In English, "once" is not eleven.
_ALSO_ENGLISH = re.compile(r"\b(?:once|cents?|media|seize|tiers|quarts?)\b")


def in_digits(text: str) -> Iterator[str]:
    """Each way to read the text, starting with the learner's own language."""
    if text.isascii() and not any(map(str.isalpha, text)):
        yield text
        return
    own = READERS.get(language().code, english)
    others = () if own is english and _ALSO_ENGLISH.search(text) else READERS.values()
    for reader in dict.fromkeys([own, *others]):
        yield reader.with_digits(text)
    yield arabic.with_digits(text, bare_parts=True)
