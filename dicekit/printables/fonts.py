"""The pack's own type, and finding fonts for names in other scripts."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from dicekit.plots.made import letter_widths

POINT = 25.4 / 72  # in millimetres
# These have a sign for every letter, but it is a box, or does not join its neighbours.
_STAND_INS = ("lastresort", "unifont", "blank", "notdef")
_FAMILIES = {
    **dict.fromkeys(("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "IDEOGRAPHIC"), "CJK"),
    "ARABIC": "Arabic",
}


def own_font(bold: bool = False) -> Path:
    """DejaVu Sans, from matplotlib's files. Importing matplotlib would take a second."""
    package = find_spec("matplotlib")
    assert package
    assert package.origin
    name = "DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf"
    return Path(package.origin).parent / "mpl-data" / "fonts" / "ttf" / name


def text_width(text: str, size: float, bold: bool = False) -> float:
    """In millimetres, for a size in points."""
    widths = letter_widths(bold)
    return sum(widths.get(letter, 1) for letter in text) * size * POINT


class Run(NamedTuple):
    """A part of a name that reads in one direction, and fonts that have its letters."""

    text: str
    fonts: tuple[Path, ...]


class FontSet:
    """The fonts that names may use: those given, then our own, then this computer's."""

    def __init__(self, given: Sequence[Path] = ()) -> None:
        self._letters_of = cache(_letters_in)
        self._first = [*given, own_font()]
        for path in given:
            if not self._letters_of(path):
                raise ValueError(
                    f"{path.name} cannot be read as a font. Choose a .ttf, .otf or .ttc file "
                    "with letters in it."
                )

    def runs_of(self, name: str, place: int) -> tuple[Run, ...]:
        """The name's parts from left to right. `place` is where it comes on the list."""
        return tuple(Run(part, self._fonts_for(part, place)) for part in _from_the_left(name))

    def _fonts_for(self, name: str, place: int) -> tuple[Path, ...]:
        """Fonts that between them have every letter. One font is best, so that letters join."""
        wanted = {ord(letter) for letter in name if unicodedata.category(letter) != "Cf"}
        whole = next((path for path in self._fonts() if wanted <= self._letters_of(path)), None)
        if whole:
            return (whole,)
        found: list[Path] = []
        while wanted:
            best = max(self._fonts(), key=lambda path: len(wanted & self._letters_of(path)))
            if not wanted & self._letters_of(best):
                raise ValueError(_missing(chr(min(wanted)), place))
            found.append(best)
            wanted -= self._letters_of(best)
        return tuple(found)

    def _fonts(self) -> Iterator[Path]:
        yield from self._first
        yield from self._system

    @cached_property
    def _system(self) -> list[Path]:
        return sorted(system_fonts(), key=_plainest)


def _from_the_left(name: str) -> list[str]:
    """fpdf2 muddles a line that has both directions, so it is given one direction at a time."""
    codes = {"R": "R", "AL": "R", "L": "L", "EN": "1", "AN": "1", "NSM": "m", "BN": "m", "WS": " "}
    ways = "".join(codes.get(unicodedata.bidirectional(letter), ".") for letter in name)
    parts = re.finditer(r"R(?:[Rm .]*[Rm])?| |[^R ](?:[^R]*[^R ])?", ways)
    ordered = [name[part.start() : part.end()] for part in parts]
    return ordered[::-1] if re.match("[^L]*R", ways) else ordered


def system_fonts() -> list[Path]:
    from matplotlib.font_manager import findSystemFonts

    return [Path(name) for name in findSystemFonts()]


def _plainest(path: Path) -> tuple[bool, bool, bool, str]:
    name = path.name.lower()
    is_styled = any(style in name for style in ("bold", "ital", "obli", "light", "thin", "mono"))
    return is_styled, "sans" not in name, "regular" not in name, str(path)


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
    """The name itself is left out, since a notebook may keep this sentence."""
    script = unicodedata.name(letter, "").split(" ")[0]
    if script and unicodedata.category(letter)[0] in "LM":
        font = f"Noto Sans {_FAMILIES.get(script, script.title())}"
    else:
        font = "Noto Sans Symbols or Noto Emoji"
    return (
        f"Name {place} on the list has “{letter}” (U+{ord(letter):04X}), and no font on this "
        f"computer can print it. Install a font such as {font}, or give its file: with --font FILE "
        "in the command, or “Add a font” on the page."
    )
