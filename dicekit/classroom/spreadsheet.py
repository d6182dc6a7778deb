"""A CSV file whose cells a spreadsheet shows as they were typed."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable

_WHOLE = re.compile(r"0|[1-9][0-9]{0,8}")
# Words that a spreadsheet takes for a date, a sum of money or a truth value: "May 5", "R 20".
_CONVERTED = re.compile(
    r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\W\d]*\d[\W\d]*"
    r"|[a-z]{1,3}\W*\d[\W\d]*|true|false|verdadero|falso|vrai|faux",
    re.IGNORECASE,
)
# Where the list separator is a semicolon, Excel starts a new cell at one even inside quotes.
_AFTER_A_SEMICOLON = re.compile(r';(?=[\s"]*[-=+@\uff0b\uff0d\uff1d\uff20])')
_DIRECTION_MARK = re.compile(r"[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_AN_ID = re.compile(r"[^\W_][\w.@+'-]*")


class Verbatim(str):
    """A cell that another program must read letter for letter, and that can be no formula."""

    __slots__ = ()


def verbatim_id(text: str) -> Verbatim:
    """A learner's id or e-mail address. Anything else gives an empty cell."""
    return Verbatim(text if _AN_ID.fullmatch(text) else "")


def csv_file(rows: Iterable[Iterable[object]]) -> bytes:
    """With a byte-order mark, without which Excel garbles every accent."""
    text = io.StringIO()
    csv.writer(text).writerows(map(_cell, row) for row in rows)
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _cell(value: object) -> str:
    return value if isinstance(value, Verbatim) else as_text(str(value))


def as_text(cell: str) -> str:
    """Quotation marks go round whatever could become a formula, a date or another number."""
    cell = _DIRECTION_MARK.sub("", cell)
    one_line = "".join(" " if unicodedata.category(one) == "Cc" else one for one in cell)
    cell = _AFTER_A_SEMICOLON.sub(";'", " ".join(one_line.split()))
    is_words = cell[:1].isalpha() and not _CONVERTED.fullmatch(cell)
    return cell if not cell or is_words or _WHOLE.fullmatch(cell) else f"“{cell}”"
