"""Turning pages into a PDF. The same pages give the same bytes."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable
from datetime import UTC, datetime
from importlib.util import find_spec
from typing import TYPE_CHECKING, Literal

from dicekit.printables.fonts import POINT, Run, own_font
from dicekit.printables.paper import MARGIN, Page
from dicekit.printables.sketch import INK, SOFT, Box, Disc, Mark, Name, Pen, Sketch, Stroke, Words

if TYPE_CHECKING:
    from fpdf import FPDF

NO_DATE = datetime(2000, 1, 1, tzinfo=UTC)
HALF_A_CAPITAL = 0.365
SMALLEST_NAME = 6


def pdf_of(pages: Iterable[Page], title: str) -> bytes:
    from fpdf import FPDF

    pdf = FPDF(unit="mm")
    pdf.set_creation_date(NO_DATE)
    pdf.set_title(title)
    pdf.set_lang("en-GB")
    pdf.set_auto_page_break(False)
    pdf.alias_nb_pages("")  # or "{nb}" in a name would become the number of pages
    pdf.c_margin = 0
    pdf.add_font("own", "", own_font())
    pdf.add_font("own", "B", own_font(bold=True))
    for page in pages:
        pdf.add_page(format=(page.paper.full_width, page.paper.full_height))
        for mark in (*page.sketch.marks, *_footer(page).marks):
            _draw(pdf, mark._replace(x=mark.x + MARGIN, y=mark.y + MARGIN))
    # A teacher's own lesson may have any letter in it, and fpdf2 would leave a gap.
    for letter in (chr(one) for font in pdf.fonts.values() for one in _missing(font)):
        raise ValueError(
            f"“{title}” has the sign “{letter}”, which the font of the printed pages lacks. "
            "Take it out of the lesson's plan, or print only the other lessons."
        )
    return bytes(pdf.output())


def _missing(font: object) -> list[int]:
    is_own = getattr(font, "fontkey", "").startswith("own")
    return getattr(font, "missing_glyphs", []) if is_own else []


def _footer(page: Page) -> Sketch:
    sketch, y = Sketch(page.paper.width), page.paper.full_height - 2 * MARGIN - 2
    sketch.write(0, y, f"dicekit · {page.footer}", 8, colour=SOFT)
    if page.number:
        sketch.write(sketch.width, y, page.number, 8, align=1, colour=SOFT)
    return sketch


def _draw(pdf: FPDF, mark: Mark) -> None:
    match mark:
        case Words(x, y, text, size, bold, colour):
            pdf.set_font("own", "B" if bold else "", size)
            pdf.set_text_color(colour)
            pdf.text(x, y + size * POINT * HALF_A_CAPITAL, text)
        case Name():
            _draw_name(pdf, mark)
        case Box(x, y, width, height, pen, corner):
            pdf.rect(x, y, width, height, _take(pdf, pen), bool(corner), corner)
        case Disc(x, y, radius, pen):
            pdf.ellipse(x - radius, y - radius, 2 * radius, 2 * radius, _take(pdf, pen))
        case Stroke(x, y, points, pen):
            placed = [(x + across, y + down) for across, down in points]
            pdf.polyline(placed, polygon=bool(pen.fill), style=_take(pdf, pen))


def _take(pdf: FPDF, pen: Pen) -> Literal["D", "F", "DF"]:
    if pen.fill:
        pdf.set_fill_color(pen.fill)
    if not pen.edge:
        return "F"
    pdf.set_draw_color(pen.edge)
    pdf.set_line_width(pen.width)
    pdf.set_dash_pattern(*((1.2, 1.0) if pen.dashed else (0, 0)))
    return "DF" if pen.fill else "D"


def _draw_name(pdf: FPDF, name: Name) -> None:
    widths = [_ready(pdf, run, name.size) for run in name.runs]
    size = name.size * min(1, name.room / max(1, sum(widths)))
    if size < SMALLEST_NAME:
        letters = sum(len(run.text) for run in name.runs)
        raise ValueError(f"A name of {letters} letters is too long for a sheet. Shorten it.")
    pdf.set_text_color(INK)
    x = name.x
    for run in name.runs:
        width = _ready(pdf, run, size)
        pdf.set_xy(x, name.y)
        pdf.cell(h=0, w=width, text=run.text)
        x += width
    pdf.set_text_shaping(False)
    pdf.set_fallback_fonts([])


def _ready(pdf: FPDF, run: Run, size: float) -> float:
    """Take up a run's fonts, and measure it."""
    first, *others = (_family(pdf, str(path)) for path in run.fonts)
    pdf.set_font(first, "", size)
    pdf.set_fallback_fonts(others)
    pdf.set_text_shaping(_needs_shaping(run.text))
    return pdf.get_string_width(run.text)


def _family(pdf: FPDF, path: str) -> str:
    """Shaping numbers a font's letters in its own way, so names do not share the pack's font."""
    for family, font in pdf.fonts.items():
        if family.startswith("name") and str(getattr(font, "ttffile", "")) == path:
            return family
    family = f"name{len(pdf.fonts)}"
    pdf.add_font(family, "", path)
    return family


def _needs_shaping(text: str) -> bool:
    simple = ("LATIN", "GREEK", "CYRILLIC", "CJK", "RIGHT SINGLE")
    if all(letter.isascii() or unicodedata.name(letter, "").startswith(simple) for letter in text):
        return False
    if not find_spec("uharfbuzz"):
        raise ValueError(
            "One of these names has letters that must be joined or reordered, and that needs the "
            "package uharfbuzz, which is not here. Use `dicekit print` on a computer, or leave "
            "that name off."
        )
    return True
