"""Measuring text and breaking it into lines. The result is the same on every computer.

A letter that our own font lacks is given the width of a Chinese character, which is one em.
"""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from importlib.util import find_spec
from threading import Lock
from typing import TYPE_CHECKING, cast

from dicekit.language import tr
from dicekit.language.numbers import END, LEFT_TO_RIGHT, OWN_DIRECTION
from dicekit.plots.made import letter_widths
from dicekit.printables.fonts import POINT, UNSEEN, needs_shaping, own_font

if TYPE_CHECKING:
    from fpdf import FPDF

NO_BREAK, MAY_BREAK, NO_WIDTH, ONE_EM = "\xa0", "\u200b", "\u2060", "\u2014"
_CHINESE = "[\u2e80-\u9fff\uff00-\uffef]"
_OPENING = "([{“‘（《「【$£€"  # noqa: RUF001
_CLOSING = ")]}”’）》」】，。、；：？！…—%,.;:?!"  # noqa: RUF001
# fpdf2 breaks only at spaces, or else anywhere, so it is shown where Chinese may be broken.
_BETWEEN_CHARACTERS = re.compile(
    rf"(?:(?<={_CHINESE})|(?={_CHINESE}))"
    rf"(?<=[^\s{re.escape(_OPENING)}])(?=[^\s{re.escape(_CLOSING)}])"
)
_SHORT_SUM = re.compile(f"{LEFT_TO_RIGHT}[^{END}]{{,40}}{END}")
_in_use = Lock()


@lru_cache(4096)
def text_width(text: str, size: float, bold: bool = False) -> float:
    """In millimetres, for a size in points."""
    if needs_shaping(text):
        with _ruler(text, size, bold) as ruler:
            return ruler.get_string_width(_stand_ins(text))
    widths = letter_widths(bold)
    return sum(widths.get(letter, 1) for letter in UNSEEN.sub("", text)) * size * POINT


@lru_cache(4096)
def lines_of(text: str, width: float, size: float, bold: bool, indent: float) -> tuple[str, ...]:
    """The lines of one paragraph. The first is empty if no word fits after the `indent`."""
    if indent + text_width(text, size, bold) <= width:
        return (text,)
    # A sum that was split would be read in two directions.
    text = _SHORT_SUM.sub(lambda found: found[0].replace(" ", NO_BREAK), text)
    spaces = math.ceil(indent / text_width(NO_BREAK, size, bold))
    blank = NO_BREAK * spaces + MAY_BREAK if indent else ""
    first, *others = _broken(blank + _BETWEEN_CHARACTERS.sub(MAY_BREAK, text), width, size, bold)
    return (*_each_whole([first[len(blank) :], *others]),)


def shape(pdf: FPDF, direction: str | None = None) -> None:
    """Have the letters joined from now on."""
    if not find_spec("uharfbuzz"):
        raise ValueError(
            tr(
                "Some of these letters must be joined or reordered, and that needs the package "
                "uharfbuzz, which is not here. Use dicekit on a computer that has it installed."
            )
        )
    pdf.set_text_shaping(True, direction=direction)


def _broken(text: str, width: float, size: float, bold: bool) -> Iterator[str]:
    # fpdf2 measures a line's last letter before it is joined, which can make it a little wider.
    room = width - (size * POINT / 4 if needs_shaping(text) else 0)
    with _ruler(text, size, bold) as ruler:
        lines = ruler.multi_cell(room, 1, _stand_ins(text), align="L", dry_run=True, output="LINES")
    for length in map(len, cast("list[str]", lines)):
        yield text[:length]
        text = text[length + (text[length : length + 1] in (" ", MAY_BREAK)) :]


def _each_whole(lines: list[str]) -> Iterator[str]:
    """A line is ordered by itself, so it reopens any isolate that the line before left open."""
    opened = ""
    for line in lines:
        yield opened + line.replace(MAY_BREAK, "")
        for sign in re.findall(f"[{LEFT_TO_RIGHT}{OWN_DIRECTION}{END}]", line):
            opened = opened[:-1] if sign == END else opened + sign


def _stand_ins(text: str) -> str:
    """The text, letter for letter, in what our own font can measure."""
    widths = letter_widths(False)
    text = UNSEEN.sub(lambda found: found[0] if found[0] == MAY_BREAK else NO_WIDTH, text)
    return "".join(letter if letter in widths else ONE_EM for letter in text)


@contextmanager
def _ruler(text: str, size: float, bold: bool) -> Iterator[FPDF]:
    with _in_use:
        ruler = _spare_pdf()
        ruler.set_font("own", "B" if bold else "", size)
        ruler.set_text_shaping(False)
        if needs_shaping(text):
            shape(ruler)
        yield ruler


@cache
def _spare_pdf() -> FPDF:
    pdf = blank_pdf()
    pdf.add_font("own", "", own_font())
    pdf.add_font("own", "B", own_font(bold=True))
    pdf.add_page()
    return pdf


def blank_pdf() -> FPDF:
    from dicekit.printables.joining import JoiningPDF

    pdf = JoiningPDF(unit="mm")
    pdf.set_auto_page_break(False)
    pdf.alias_nb_pages("")  # or "{nb}" in a name would become the number of pages
    pdf.c_margin = 0
    return pdf
