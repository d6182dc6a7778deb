"""The rows in a text: CSV of any delimiter, a typed list, or a web page's table."""

import csv
import html
import io
import re
from xml.etree import ElementTree

from dicekit.classroom.roster import names
from dicekit.classroom.roster.headings import heads_names, holds
from dicekit.classroom.roster.limits import MOST_CELLS, MOST_ROWS, check_size
from dicekit.classroom.roster.names import looks_like_name, starts_with_first_name
from dicekit.language import tr

_DELIMITERS = "\t;|,"
_EXCEL_XML = "urn:schemas-microsoft-com:office:spreadsheet"
# Arabic and Chinese commas and semicolons, but not the mark after a Chinese list's numbers.
_OTHER_COMMA = re.compile(r"[\u060c\u061b\uff0c\uff1b]|(?<!\d)\u3001")
_GAP = re.compile(r"(?<=[^\s.),]) {2,}(?=\S)")


def rows_of(text: str) -> list[list[str]]:
    text = re.sub("\r{1,2}\n|[\r\x0b\x0c\x85\u2028\u2029]", "\n", names.visible(text))
    if text.lstrip().startswith("<") and _EXCEL_XML in text:
        return _excel_xml(text)
    if text.lstrip().startswith("<") and re.search(r"<t[dh]\b", text, re.IGNORECASE):
        return _web_table(text)
    if re.match(r'\s*(<\?xml|<!|<html|\{\\rtf|\[?\s?\{\s*"|\[\s*["{])', text[:200]):
        raise ValueError(tr("This is JSON, XML or rich text. Export the list as .xlsx or .csv."))
    if not any(delimiter in text for delimiter in _DELIMITERS):
        text = _OTHER_COMMA.sub(",", text)
    check_size(sum(map(text.count, _DELIMITERS + "\n")), MOST_CELLS, "cells")
    if stated := re.match(r'"?sep=([,;|\t])"?[,;\t]*(?=\n)', text, re.IGNORECASE):
        return _split(text[stated.end() :], stated[1])
    if re.match(r"\s*1[.)] [^\n]* 2[.)] ", text[:200]):  # a numbered list on one line
        text = re.sub(r" (?=\d+[.)] )", "\n", text)
    if any(map(_is_spaced_headings, text[:2000].split("\n"))):
        text = _GAP.sub("\t", text)
    delimiter = max(",\t;|", key=lambda delimiter: _merit(text[:10_000], delimiter))
    rows = _split(text, delimiter)
    filled = [row for row in rows if any(row)]
    check_size(len(filled), MOST_ROWS, "rows")
    if len(filled) == 1 and _is_line_of_names([cell for cell in filled[0][:200] if cell.strip()]):
        return [[cell] for cell in filled[0]]
    if delimiter == ",":
        _rejoin_names(filled)
    return rows


def _split(text: str, delimiter: str, strict: bool = True) -> list[list[str]]:
    # The space after a comma tells "Lind, Maja" from two columns, so only one before a quote goes.
    text = re.sub(f'(^|{re.escape(delimiter)}) +"', r'\1"', text, flags=re.MULTILINE)
    rows: list[list[str]] = []
    try:
        rows.extend(csv.reader(io.StringIO(text), delimiter=delimiter, strict=strict))
    except csv.Error:
        raise ValueError(
            tr(
                "Row {number} has a stray quotation mark, or is far too long. "
                "Correct it and try again.",
                number=str(len(rows) + 1),
            )
        ) from None
    return rows


def _merit(sample: str, delimiter: str) -> tuple[int, bool, bool]:
    """Whether it splits a row of headings, and most rows. A comma may be only part of a name."""
    rows = [row for row in _split(sample, delimiter, strict=False) if any(row)]
    split = [row for row in rows if len(row) > 1]
    common = len(split) > len(rows) / 2 or (delimiter == "\t" and bool(split))
    merit = common + any(map(heads_names, split[:30]))
    return merit, common, bool(merit) and delimiter != ","


def _is_spaced_headings(line: str) -> bool:
    cells = _GAP.split(line.strip())
    plain = not any(delimiter in line for delimiter in _DELIMITERS)
    return plain and heads_names(cells) and holds(cells[0]) != holds(line)


def _is_line_of_names(cells: list[str]) -> bool:
    if heads_names(cells) or not all(map(looks_like_name, cells)):
        return False
    whole = all(" " in names.bare(cell) for cell in cells)
    return len(cells) > 2 or whole or all(map(starts_with_first_name, cells))


def _rejoin_names(rows: list[list[str]]) -> None:
    """Make an unquoted "Lind, Maja" one cell again. "Tom, Reed" stays two columns."""
    top = next(filter(heads_names, rows[:30]), None)
    pairs = [[starts_with_first_name(cell) for cell in row[:2]] for row in rows[:50]]
    if not top and pairs.count([True, False]) > 2 * pairs.count([False, True]) + len(pairs) / 4:
        return
    for row in rows:
        named = [at for at, cell in enumerate(row[:50]) if looks_like_name(cell)]
        at = next((at for at in named if at - 1 in named and row[at].startswith(" ")), 0)
        parts = [row[at] for at in named if not names.is_initial_or_suffix(row[at])]
        two_people = all(" " in part.strip() and starts_with_first_name(part) for part in parts)
        if at and (len(row) > len(top) if top else len(parts) <= 2 and not two_people):
            row[at - 1 : at + 1] = [f"{row[at - 1]},{row[at]}"]


def _excel_xml(text: str) -> list[list[str]]:
    """Excel 2003's format, which some school systems still export. calamine does not read it."""
    ss, rows = f"{{{_EXCEL_XML}}}", list[list[str]]()
    try:
        for row in ElementTree.fromstring(text.lstrip()).iter(f"{ss}Row"):
            rows.append(cells := list[str]())
            for cell in row.iter(f"{ss}Cell"):  # One that follows empty cells gives its place.
                cells += [""] * (min(int(cell.get(f"{ss}Index", 0)), 200) - 1 - len(cells))
                cells.append(cell.findtext(f"{ss}Data", ""))
    except (ElementTree.ParseError, ValueError):
        raise ValueError(
            tr("This spreadsheet is damaged. Export it again, or paste the names.")
        ) from None
    return rows


def _web_table(page: str) -> list[list[str]]:
    """Many school systems export HTML and call it .xls."""
    page = re.sub(r"(?i)<(?:br|p|div)\b[^<>]*>", " ", page)
    page = re.sub(r"(?i)<(?!/?t[rdh]\b|/table)[^<>]*>", "", page)  # leaves only rows and cells
    cells = (re.findall(r"(?i)<t[dh][^<>]*>([^<]*)", row) for row in re.split("(?i)<tr", page)[1:])
    return [[html.unescape(cell) for cell in row] for row in cells]
