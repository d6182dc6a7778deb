"""Finding English that has bypassed the catalogues."""

import re
import sys
from html.parser import HTMLParser

from dicekit.language.languages import TRANSLATED, Language
from dicekit.teaching.progress_text import read_progress
from tests.support.public import ROOT

sys.path.insert(0, str(ROOT / "scripts"))
import translations as script  # noqa: F401

LANGUAGES = [*map(Language, TRANSLATED)]
SEEN_OR_HEARD = ("alt", "placeholder", "title", "label", "data-say", "aria-label")
SEEN_OR_HEARD += ("aria-description", "aria-roledescription", "aria-valuetext")
NOT_WORDS = ("code", "pre", "kbd", "style", "script", "textarea")
EMPTY = ("input", "br", "img", "hr", "meta", "link", "col", "wbr")
# These are the same in every language. So is a code, which is in capitals.
NAMES = re.compile(r"dicekit|\b[A-Z\d]+\b|`[^`]*`|\]\([^)]*\)|\w+://\S+")


def played_progress(lesson):
    """What a learner has saved after the lesson's play-through, in English."""
    return read_progress((ROOT / f"tests/fixtures/played/{lesson.name}.json").read_text("utf-8"))[1]


class _Reader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.texts, self._open = [], []

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        is_english = given.get("lang") == "en"
        is_exempt = tag in NOT_WORDS or given.get("translate") == "no" or is_english
        if not (is_english or any(exempt for _, exempt in self._open)):
            self.texts += [given[name] for name in SEEN_OR_HEARD if given.get(name)]
        if tag not in EMPTY:
            self._open.append((tag, is_exempt))

    def handle_endtag(self, tag):
        while any(tag == name for name, _ in self._open) and self._open.pop()[0] != tag:
            pass

    def handle_data(self, data):
        if not any(exempt for _, exempt in self._open):
            self.texts.append(data)


def texts_in(html):
    """All that someone could see or hear, but for what is marked as code or as meant in English."""
    reader = _Reader()
    reader.feed(str(html))
    reader.close()
    return reader.texts


def english_in(texts):
    """Those of the texts that have a word with no accent, which the pseudo-language never has."""
    return {
        " ".join(str(text).split())
        for text in texts
        if re.search("[A-Za-z]{2}|[{][a-z]\\w*[}]", NAMES.sub("", str(text)))
    }
