"""Making a label fit. The browser chooses the font, so we measure in a wide one, DejaVu Sans."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import cache, lru_cache
from itertools import pairwise

from dicekit.chance.checks import plain, shown
from dicekit.language import figures
from dicekit.language.phrases import Phrase
from dicekit.plots.made import letter_widths

LONGEST_LABEL = 200
UNKNOWN_WIDTH = 1.25  # of a letter that DejaVu lacks: enough for an emoji
FONT = "DejaVu Sans"
# For savefig, which has no browser to find a font for it.
_SPARE_FONTS = (
    *("Noto Sans CJK JP", "Noto Sans CJK SC", "Microsoft YaHei", "PingFang SC", "Malgun Gothic"),
    *("Noto Sans Devanagari", "Noto Sans Thai", "Nirmala UI", "Arial Unicode MS"),
)
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\ufffe\uffff]")
# Chinese has no spaces. A line can break between its characters, but not before its punctuation.
_CHINESE, _CLOSING = "\u3040-\u9fff", "、。，：；？！）”"  # noqa: RUF001
_SUM = "\u2066[^\u2069]*\u2069"
_UNBREAKABLE = re.compile(f" *(?:[（“]?[{_CHINESE}]|(?:{_SUM}|[^ {_CHINESE}（“])+|.)[{_CLOSING}]*")  # noqa: RUF001
# An Arabic letter is narrower when it joins the next.
_JOINING = {
    unicodedata.normalize("NFKC", form): form
    for form in map(chr, range(0xFE80, 0xFEF5))
    if unicodedata.decomposition(form).startswith("<medial>")
}


def label(value: object) -> str:
    """Any value as one line of text, in the learner's language. A phrase stays a phrase."""
    if isinstance(value, Phrase) and _is_one_line(said := str(value)):
        return said
    is_vast = isinstance(value, int) and value.bit_length() > 128
    text = shown(value) if is_vast else str(plain(value))
    if len(text) > LONGEST_LABEL:
        text = f"{text[:LONGEST_LABEL]}…"
    text = " ".join(_UNPRINTABLE.sub(" ", text).split())
    return figures(text) if isinstance(plain(value), float | Fraction) else text


def _is_one_line(text: str) -> bool:
    return len(text) <= LONGEST_LABEL and not _UNPRINTABLE.search(text)


def in_two_lines(text: str, room: float, size: float, bold: bool = False) -> tuple[str, str]:
    """As much as fits on a first line, and the rest."""
    first, *rest = _UNBREAKABLE.findall(text)
    while rest and text_width(first + rest[0], size, bold) <= room:
        first += rest.pop(0)
    return first, "".join(rest).lstrip()


def breadth(text: str) -> int:
    """About how many Latin letters wide it is. A Chinese character is two, and an accent none."""
    return sum(1 + _is_wide(letter) for letter in text if not _is_mark(letter))


def text_width(text: str, size: float, bold: bool = False) -> float:
    return size * sum(_widths(text, bold))


def widest(texts: Iterable[str], size: float, bold: bool = False) -> float:
    return max((text_width(text, size, bold) for text in texts), default=0)


def fitting_size(texts: Iterable[str], room: float, most: float, bold: bool = False) -> float:
    """The largest type, up to `most`, in which each of the texts fits."""
    return min(most, 0.99 * room / (widest(texts, 1, bold) or 1))


def shortened(text: str, room: float, size: float, bold: bool = False) -> str:
    if text_width(text, size, bold) <= room:
        return text
    used = text_width("…", size, bold)
    for end, width in enumerate(_widths(text, bold)):  # noqa: B007
        used += size * width
        if used > room:
            break
    return f"{text[:end].rstrip()}…"


def fonts_for(text: str) -> list[str]:
    return [FONT] if text.isascii() else [FONT, *_installed_spares()]


@cache
def _installed_spares() -> list[str]:
    from matplotlib.font_manager import fontManager

    installed = {font.name for font in fontManager.ttflist}
    return [name for name in _SPARE_FONTS if name in installed]


def _widths(text: str, bold: bool) -> Iterator[float]:
    for letter, after in pairwise([*text, " "]):
        joins = letter in _JOINING and (after.isalpha() or unicodedata.combining(after))
        yield _letter_width(_JOINING[letter] if joins else letter, bold)


@lru_cache(maxsize=4096)
def _letter_width(letter: str, bold: bool) -> float:
    if _is_mark(letter):
        return 0
    if _is_wide(letter):
        return UNKNOWN_WIDTH if unicodedata.category(letter).startswith("S") else 1
    return letter_widths(bold).get(letter, UNKNOWN_WIDTH)


def _is_mark(letter: str) -> bool:
    return unicodedata.category(letter) in ("Mn", "Cf")


def _is_wide(letter: str) -> bool:
    return unicodedata.east_asian_width(letter) in ("W", "F")
