"""A mend to fpdf2. Importing this imports fpdf2."""

import unicodedata
from collections.abc import Iterator
from typing import Any

from fpdf import FPDF
from fpdf.line_break import Fragment


class JoiningPDF(FPDF):
    """fpdf2 takes a vowel mark for another script, and so leaves the letters round it unjoined."""

    def _parse_chars(self, text: str, markdown: bool, **options: Any) -> Iterator[Fragment]:
        whole: list[Fragment] = []
        follows_a_mark = False
        for part in super()._parse_chars(text, markdown, **options):
            is_mark = unicodedata.category(part.characters[0]) in ("Mn", "Cf")
            if whole and (is_mark or follows_a_mark):
                whole[-1].characters += part.characters
            else:
                whole.append(part)
            follows_a_mark = is_mark
        return iter(whole)
