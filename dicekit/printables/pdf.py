"""Turning pages into a PDF. The same pages give the same bytes."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Literal

from dicekit.language import trn
from dicekit.language.languages import ENGLISH, language
from dicekit.printables.fonts import POINT, FontSet, Run, face_in, needs_shaping, own_font
from dicekit.printables.lines import blank_pdf, shape, text_width
from dicekit.printables.paper import MARGIN, Page, dotted
from dicekit.printables.sketch import (
    INK,
    SOFT,
    Box,
    Disc,
    Flow,
    Mark,
    Name,
    Pen,
    Sketch,
    Stroke,
    Words,
)

if TYPE_CHECKING:
    from fpdf import FPDF

NO_DATE = datetime(2000, 1, 1, tzinfo=UTC)
# In ems. fpdf2 puts the letters of a cell a little below the place that it is given.
HALF_A_CAPITAL, CELL_DROP, THICKENING = 0.365, 0.3, 0.03
SMALLEST_NAME = 6


def pdf_of(pages: Iterable[Page], title: str, fonts: FontSet | None = None) -> bytes:
    pdf, fonts = blank_pdf(), fonts or FontSet()
    pdf.set_creation_date(NO_DATE)
    pdf.set_title(title)
    pdf.set_lang("en-GB" if language() == ENGLISH else language().tag)
    for page in pages:
        pdf.add_page(format=(page.paper.full_width, page.paper.full_height))
        for mark in (*page.sketch.marks, *footer_of(page).marks):
            _draw(pdf, mark._replace(x=mark.x + MARGIN, y=mark.y + MARGIN), fonts)
    return bytes(pdf.output())


def footer_of(page: Page) -> Sketch:
    sketch, y = Flow(page.paper.width), page.paper.full_height - 2 * MARGIN - 2
    room = sketch.width - text_width(f"  {page.number}", 8)
    sketch.write(0, y, dotted("dicekit", page.footer), 8, colour=SOFT, room=room)
    if page.number:
        sketch.write(sketch.width, y, page.number, 8, align=1, colour=SOFT)
    return sketch


def _draw(pdf: FPDF, mark: Mark, fonts: FontSet) -> None:
    match mark:
        case Words():
            _draw_runs(pdf, mark, fonts.runs_of(mark.text, mark.bold))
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
    width = sum(_ready(pdf, run, name.size) for run in name.runs)
    shrink = min(1, name.room / max(1, width))
    if name.size * shrink < SMALLEST_NAME:
        raise ValueError(
            trn(
                "A name of {n} letter is too long for a sheet. Shorten it.",
                "A name of {n} letters is too long for a sheet. Shorten it.",
                sum(len(run.text) for run in name.runs),
            )
        )
    left = name.x + (name.room - width * shrink if language().is_right_to_left else 0)
    _draw_runs(pdf, Words(left, name.y, "", name.size * shrink, False, INK), name.runs)


def _draw_runs(pdf: FPDF, words: Words, runs: Iterable[Run]) -> None:
    x, baseline = words.x, words.y + words.size * POINT * HALF_A_CAPITAL
    pdf.set_text_color(words.colour)
    for run in runs:
        width = _ready(pdf, run, words.size)
        if words.bold and run.font != own_font(bold=True):
            # Only our own font is sure to have a bold, so the letters of another are outlined.
            _take(pdf, Pen(words.colour, width=words.size * THICKENING))
            with pdf.local_context(text_mode="FILL_STROKE"):
                _draw_run(pdf, run, x, baseline, width)
        else:
            _draw_run(pdf, run, x, baseline, width)
        x += width


def _draw_run(pdf: FPDF, run: Run, x: float, baseline: float, width: float) -> None:
    if pdf.text_shaping:
        pdf.set_xy(x, baseline - pdf.font_size * CELL_DROP)
        pdf.cell(h=0, w=width, text=run.text)
    else:
        pdf.text(x, baseline, run.text)


def _ready(pdf: FPDF, run: Run, size: float) -> float:
    """Take up a run's font, and measure it."""
    is_shaped = run.direction == "rtl" or needs_shaping(run.text)
    pdf.set_font(_family(pdf, run, "shaped" if is_shaped else "plain"), "", size)
    pdf.set_text_shaping(False)
    if is_shaped:
        shape(pdf, run.direction)
    return pdf.get_string_width(run.text)


def _family(pdf: FPDF, run: Run, kind: str) -> str:
    """Shaping numbers a font's letters in its own way, so shaped text has a copy of the font."""
    for family, font in pdf.fonts.items():
        if family.startswith(kind) and getattr(font, "ttffile", None) == run.font:
            return family
    family = f"{kind}{len(pdf.fonts)}"
    pdf.add_font(family, "", run.font, collection_font_number=face_in(run.font))
    return family
