"""The pack's own type, and finding fonts for the letters that it lacks."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from dicekit.language import joined, sentences, tr
from dicekit.language.languages import language

POINT = 25.4 / 72  # in millimetres
RIGHT_TO_LEFT_MARK = "\u200f"
# Marks of direction, and of where a line may break. They are obeyed, and never drawn.
UNSEEN = re.compile("[\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
# Anything but Latin, Greek, Cyrillic, Chinese and signs, which stand one after another.
_SHAPED = re.compile("[^\0-\u02ff\u0370-\u052f\u1d00-\u2bff\u2e80-\u9fff\uff00-\uffef]")
# How the files begin that have mainland China's forms of the characters, with the best first.
_SIMPLIFIED = (
    *("msyh.", "hiragino sans gb", "notosanscjk-regular", "notosanscjksc-regular"),
    *("notosanssc-regular", "wqy-", "stheiti", "simhei", "simsun", "droidsansfallback"),
)
# These have a sign for every letter, but it is a box, or does not join its neighbours.
_STAND_INS = ("lastresort", "unifont", "blank", "notdef")
_FAMILIES = {
    **dict.fromkeys(("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "IDEOGRAPHIC", "FULLWIDTH"), "CJK"),
    "ARABIC": "Arabic",
}


@cache
def own_font(bold: bool = False) -> Path:
    """DejaVu Sans, from matplotlib's files. Importing matplotlib would take a second."""
    package = find_spec("matplotlib")
    assert package
    assert package.origin
    name = "DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf"
    return Path(package.origin).parent / "mpl-data" / "fonts" / "ttf" / name


def needs_shaping(text: str) -> bool:
    return bool(_SHAPED.search(text))


class Run(NamedTuple):
    """A part of a line that reads in one direction, and the font that has its letters."""

    text: str
    direction: str
    font: Path


class FontSet:
    """The fonts that were given, our own, and this computer's."""

    def __init__(self, given: Sequence[Path] = ()) -> None:
        self._letters_of = cache(_letters_in)
        self._given = given
        for path in given:
            if not self._letters_of(path):
                raise ValueError(
                    f"{path.name} cannot be read as a font. Choose a .ttf, .otf or .ttc file "
                    "with letters in it."
                )

    def runs_of(self, line: str, bold: bool) -> Iterator[Run]:
        """A line's parts from left to right, in our own font wherever it has the letters."""
        first = [own_font(bold), own_font(), *self._given]
        for part, direction in _from_the_left(line):
            yield from self._runs(part, direction, first, is_whole=needs_shaping(part))

    def runs_of_name(self, name: str, place: int) -> tuple[Run, ...]:
        """The same, but a font that was given comes first. `place` is the name's on the list."""
        first = [*self._given, own_font()]
        return tuple(
            run
            for part, direction in _from_the_left(name)
            for run in self._runs(part, direction, first, is_whole=True, place=place)
        )

    def _runs(
        self, text: str, direction: str, first: list[Path], *, is_whole: bool, place: int = 0
    ) -> list[Run]:
        """`is_whole` looks for one font that has every letter, so that they join."""
        if whole := self._font_with(text, first, search=is_whole):
            return [Run(text, direction, whole)]
        runs = []
        for font, letters in groupby(text, lambda letter: self._font_with(letter, first)):
            part = "".join(letters)
            if not font:
                raise ValueError(_missing(part[0], place))
            runs.append(Run(part, direction, font))
        return runs[::-1] if direction == "rtl" else runs

    def _font_with(self, text: str, first: list[Path], search: bool = True) -> Path | None:
        wanted = {ord(letter) for letter in set(text) if unicodedata.category(letter) != "Cf"}
        fonts = self._all_after(first) if search else first[:1]
        return next((path for path in fonts if wanted <= self._letters_of(path)), None)

    def _all_after(self, first: list[Path]) -> Iterator[Path]:
        yield from first
        yield from self._system

    @cached_property
    def _system(self) -> list[Path]:
        return sorted(system_fonts(), key=_plainest)


def _from_the_left(line: str) -> Iterator[tuple[str, str]]:
    """Its parts, each with its direction.

    fpdf2 works out the order rightly, but loses it in drawing a direction inside another.
    """
    if not (needs_shaping(line) or RIGHT_TO_LEFT_MARK in line):
        yield UNSEEN.sub("", line), "ltr"
        return
    from fpdf.bidi import BidiParagraph

    ordered = BidiParagraph(line, preserve_bn_chars=True).get_reordered_characters()
    seen = (one for one in ordered if not UNSEEN.match(one.character))
    for is_reversed, group in groupby(seen, lambda one: one.embedding_level % 2):
        part = "".join(one.character for one in group)
        yield (part[::-1], "rtl") if is_reversed else (part, "ltr")


def face_in(path: Path) -> int:
    """Which font of a collection to use. The first is often the Japanese or the traditional."""
    from fontTools.ttLib import TTCollection

    with path.open("rb") as file:
        if language().code != "zh" or file.read(4) != b"ttcf":
            return 0
        file.seek(0)
        names = [str(font["name"].getDebugName(1)) for font in TTCollection(file, lazy=True)]
    return next((number for number, name in enumerate(names) if name.endswith(" SC")), 0)


def system_fonts() -> list[Path]:
    from matplotlib.font_manager import findSystemFonts

    return [Path(name) for name in findSystemFonts()]


def _plainest(path: Path) -> tuple[int, bool, bool, bool, str]:
    name = path.name.lower()
    best = _SIMPLIFIED if language().code == "zh" else ()
    rank = next((n for n, start in enumerate(best) if name.startswith(start)), len(best))
    is_styled = any(style in name for style in ("bold", "ital", "obli", "light", "thin", "mono"))
    return rank, is_styled, "sans" not in name, "regular" not in name, str(path)


def _letters_in(path: Path) -> frozenset[int]:
    from fontTools.ttLib import TTFont

    if any(word in path.name.lower() for word in _STAND_INS):
        return frozenset()
    try:
        with path.open("rb") as file:
            font = TTFont(file, fontNumber=0, lazy=True)
            needed = ("hmtx", "OS/2", "post", "name", "glyf" if "glyf" in font else "CFF ")
            is_cut_short = any(
                table.offset + table.length > path.stat().st_size
                for table in font.reader.tables.values()
            )
            is_usable = all(table in font for table in needed) and not is_cut_short
            return frozenset(font.getBestCmap() if is_usable else ())
    except Exception:  # noqa: BLE001 (a damaged font can raise nearly anything)
        return frozenset()


def _missing(letter: str, place: int) -> str:
    """A name itself is left out, since a notebook may keep this sentence."""
    script, code = unicodedata.name(letter, "").split(" ")[0], f"U+{ord(letter):04X}"
    if script in _FAMILIES or (script and unicodedata.category(letter)[0] in "LM"):
        font = f"Noto Sans {_FAMILIES.get(script, script.title())}"
    else:
        font = joined(["Noto Sans Symbols", "Noto Emoji"], "or")
    in_a_name = tr(
        "Name {place} on the list has “{letter}” ({code}), and no font on this computer can "
        "print it.",
        place=place,
        letter=letter,
        code=code,
    )
    on_a_page = tr(
        "These pages have “{letter}” ({code}), and no font on this computer can print it.",
        letter=letter,
        code=code,
    )
    advice = tr(
        "Install a font such as {font}, or give its file: with {option} in the command, or "
        "“Add a font” on the page.",
        font=font,
        option="--font FILE",
    )
    return sentences(in_a_name if place else on_a_page, advice)
