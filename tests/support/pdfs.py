"""Reading a PDF back, as a printer would see it."""

from itertools import combinations

import pypdfium2
from pypdfium2.raw import FPDF_PAGEOBJ_TEXT

MILLIMETRE = 72 / 25.4
UNPRINTABLE = 12 * MILLIMETRE


def page_texts(pdf):
    return [page.get_textpage().get_text_bounded() for page in pypdfium2.PdfDocument(pdf)]


def page_sizes(pdf):
    pages = pypdfium2.PdfDocument(pdf)
    return [tuple(round(side / MILLIMETRE) for side in page.get_size()) for page in pages]


def squeezed(text):
    return " ".join(text.split())


def letters_from_the_left(pdf):
    """Each letter on the first page that is not ASCII, in the order in which it is seen."""
    page = pypdfium2.PdfDocument(pdf)[0]
    text = page.get_textpage()
    letters = [
        (text.get_charbox(n)[0], text.get_text_range(n, 1)) for n in range(text.count_chars())
    ]
    return "".join(
        letter for _, letter in sorted(letters) if not letter.isascii() and letter != "·"
    )


def faults_of(pdf):
    """Whatever is in a margin, and any words that run into other words or across a shape's edge."""
    faults = []
    for number, page in enumerate(pypdfium2.PdfDocument(pdf), 1):
        width, height = page.get_size()
        printable = (UNPRINTABLE, UNPRINTABLE, width - UNPRINTABLE, height - UNPRINTABLE)
        words, shapes = [], []
        for thing in page.get_objects():
            (words if thing.type == FPDF_PAGEOBJ_TEXT else shapes).append(thing.get_bounds())
        found = [("margin", box) for box in words + shapes if not _holds(printable, box)]
        found += [("words", a) for a, b in combinations(words, 2) if _meet(a, b)]
        found += [("edge", a) for a in words for b in shapes if _meet(a, b) and not _holds(b, a)]
        text = page.get_textpage()
        faults += [(number, kind, text.get_text_bounded(*box)) for kind, box in found]
    return faults


def _holds(outer, inner):
    return all(outer[n] <= inner[n] and inner[n + 2] <= outer[n + 2] for n in (0, 1))


def _meet(a, b, slack=1):
    """A shape's bounds reach past its ink by the width of its line."""
    return (
        a[1] + slack < b[3] and b[1] + slack < a[3] and a[0] + slack < b[2] and b[0] + slack < a[2]
    )
