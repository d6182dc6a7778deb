"""The rows in a text: CSV of any delimiter, a typed list, or a web page's table."""

import csv
import io
import re
from html.parser import HTMLParser

from dicekit.classroom.roster.headings import holds, name_headings
from dicekit.classroom.roster.limits import MOST_CELLS, MOST_ROWS, too_large, too_many_names
from dicekit.classroom.roster.names import bare, looks_like_name, starts_with_first_name, tidied
from dicekit.classroom.roster.words import SUFFIX, squashed

_DELIMITERS = "\t;|,"
_SAMPLE = 10_000
_GAP = re.compile(r"(?<=[^\s.),]) {2,}(?=\S)")


def rows_of(text: str) -> list[list[str]]:
    text = re.sub("\r{1,2}\n|[\r\x0b\x0c\x85\u2028\u2029]", "\n", text.strip("\ufeff\0\x1a"))
    text = re.sub("[\xa0\u202f]", " ", text)
    if len(re.findall("[\x00-\x08\x0e-\x1a]", text[:_SAMPLE])) > 2:
        raise ValueError("This is not text or a spreadsheet. Save the list as .xlsx or .csv.")
    if text.lstrip().startswith("<") and re.search("<(table|html)", text, re.IGNORECASE):
        return _Page().rows_of(text)
    if re.match(r'\s*(<\?xml|\[?\s?\{\s*"|\[\s*["{])', text[:200]):
        raise ValueError("This is JSON or XML, not a table. Export the list as .xlsx or .csv.")
    text = re.sub(r"\n{3,}", "\n\n", text) if text.count("\n") > MOST_ROWS else text
    if sum(map(text.count, _DELIMITERS)) > MOST_CELLS:
        raise too_large(f"This has more than {MOST_CELLS:,} cells")
    if stated := re.match(r'"?sep=([^\n"])"?[,;\t]*\n', text, re.IGNORECASE):
        return [[], *_split(text[stated.end() :], stated[1])]
    if re.match(r"\s*1[.)] [^\n]* 2[.)] ", text[:200]):  # a numbered list on one line
        text = re.sub(r" (?=\d+[.)] )", "\n", text)
    text = _aligned_as_tabs(text)
    delimiter = _delimiter(text[:_SAMPLE])
    rows = _split(text, delimiter)
    if _is_one_line_of_names(filled := [row for row in rows if any(row)]):
        return [[cell] for cell in filled[0]]
    return _commas_rejoined(rows) if delimiter == "," else rows


def _split(text: str, delimiter: str) -> list[list[str]]:
    # The space after a comma tells "Lind, Maja" from two columns, so only one before a quote goes.
    text = re.sub(f'(^|{re.escape(delimiter)}) +"', r'\1"', text, flags=re.MULTILINE)
    try:
        return list(csv.reader(io.StringIO(text), delimiter=delimiter, strict=True))
    except csv.Error:  # A stray quote must not swallow the lines below it.
        pass
    try:
        return [next(csv.reader([line], delimiter=delimiter)) for line in text.split("\n")]
    except csv.Error:
        raise too_large("This has a line of many thousand letters") from None


def _delimiter(sample: str) -> str:
    def merit(delimiter: str) -> tuple[int, bool]:
        rows = [row for row in _split(sample, delimiter) if any(row)]
        split = [[tidied(cell) for cell in row[:50]] for row in rows if len(row) > 1]
        headings = [
            sum(holds(c) is not None for c in row) for row in split[:30] if name_headings(row)
        ]
        common = len(split) > len(rows) / 2 or (delimiter == "\t" and bool(split))
        # A "Last, First" heading in a file of semicolons is one heading.
        return (max(headings, default=0) > 0) + common, common

    best = max(_DELIMITERS, key=merit)
    return best if merit(best)[0] else ","


def _aligned_as_tabs(text: str) -> str:
    """Columns lined up with spaces, under headings, become columns."""
    for line in text[:_SAMPLE].split("\n")[:10]:
        cells = _GAP.split(line.strip())
        plain = not any(delimiter in line for delimiter in _DELIMITERS)
        if plain and name_headings(cells) and len(cells) > 1 and holds(cells[0]) != holds(line):
            return _GAP.sub("\t", text)
    return text


def _is_one_line_of_names(rows: list[list[str]]) -> bool:
    if len(rows) != 1:
        return False
    if len(rows[0]) > MOST_ROWS:
        raise too_many_names()
    cells = [tidied(cell) for cell in rows[0] if cell.strip()]
    if name_headings(cells) or not all(map(looks_like_name, cells)):
        return False
    return (
        len(cells) > 2
        or all(" " in bare(cell) for cell in cells)
        or all(map(starts_with_first_name, cells))
    )


def _commas_rejoined(rows: list[list[str]]) -> list[list[str]]:
    """An unquoted "Lind, Maja" is one cell again."""
    top = next((row for row in rows[:30] if name_headings([tidied(c) for c in row[:50]])), None)
    if not top and _first_names_lead(rows[:50]):
        return rows
    for row in rows[:MOST_ROWS]:
        if top and len(row) <= len(top):
            continue
        if not top and sum(map(_is_part_of_name, row[:50])) > 2:
            continue
        for at in range(1, min(len(row), 50)):
            pair = row[at - 1 : at + 1]
            if row[at].startswith(" ") and all(looks_like_name(tidied(cell)) for cell in pair):
                if top or not all(" " in c.strip() and starts_with_first_name(c) for c in pair):
                    row[at - 1 : at + 1] = [",".join(pair)]
                break
    return rows


def _is_part_of_name(cell: str) -> bool:
    cell = tidied(cell)
    return looks_like_name(cell) and len(cell) > 1 and squashed(cell) not in SUFFIX


def _first_names_lead(rows: list[list[str]]) -> bool:
    """Whether the lines read "Tom, Reed", and so are two columns."""
    pairs = [[starts_with_first_name(tidied(cell)) for cell in row[:2]] for row in rows if row]
    return all(len(pair) == 2 for pair in pairs) and (
        pairs.count([True, False]) > pairs.count([False, True]) * 2 + len(pairs) / 4
    )


class _Page(HTMLParser):
    """Many school systems export HTML, or Excel's XML, and call it .xls."""

    def rows_of(self, text: str) -> list[list[str]]:
        self.rows: list[list[str]] = []
        self.in_cell = False
        try:
            self.feed(text)
        except AssertionError:  # html.parser's word for a broken declaration
            raise ValueError("This web page is damaged. Copy the names and paste them.") from None
        return self.rows

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in ("tr", "row"):
            self.rows.append([])
            self.in_cell = False
        elif tag in ("td", "th", "cell") and self.rows:
            row, place = self.rows[-1], dict(attrs).get("ss:index") or ""
            empty = int(place) - 1 - len(row) if re.fullmatch("[0-9]{1,2}", place) else 0
            row += [""] * (max(empty, 0) + 1)
            self.in_cell = True
        elif tag in ("br", "p", "div"):
            self.handle_data(" ")

    def handle_endtag(self, tag: str) -> None:
        self.in_cell &= tag not in ("td", "th", "cell", "table")

    def handle_data(self, data: str) -> None:
        if self.in_cell:
            self.rows[-1][-1] = (self.rows[-1][-1] + data)[:_SAMPLE]
