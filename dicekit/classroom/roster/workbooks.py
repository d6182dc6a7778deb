"""The sheets of an Excel or OpenDocument file."""

import io
import re
import zipfile
from xml.parsers import expat

from dicekit.classroom.roster.limits import LARGEST_UNPACKED, MOST_CELLS, TooLarge, check_size
from dicekit.language import tr

Sheets = dict[str, list[list[str]]]
ZIP, OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def sheets_of(content: bytes) -> Sheets:
    """The rows of each sheet that is not hidden, by its name."""
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    try:
        if content.startswith(ZIP):
            _measure(content)
        book, sheets, cells = CalamineWorkbook.from_filelike(io.BytesIO(content)), {}, 0
        for name in [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]:
            sheet = book.get_sheet_by_name(name)
            cells += (sheet.total_height + 1) * (sheet.total_width + 1)
            check_size(cells, MOST_CELLS, "cells")
            rows = sheet.to_python(skip_empty_area=False)
            sheets[name] = [[_as_text(value) for value in row] for row in rows]
    except (TooLarge, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # a panic in calamine's Rust is not an Exception
        raise ValueError(
            tr(
                "This is a spreadsheet that is damaged, huge or locked with a password, or else a "
                "Word, Numbers or zip file. Paste the names, or save them as .xlsx or .csv."
            )
        ) from error
    return sheets


def _as_text(value: object) -> str:
    """A workbook keeps every number as a float, so the id 20417 comes as 20417.0."""
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _measure(content: bytes) -> None:
    """calamine takes memory for the whole rectangle that a sheet's values span, so look first."""
    row = column = height = width = earlier = 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal row, column, height, width, earlier
        tag = tag.rpartition(":")[2]
        if tag in ("table", "sheetData"):
            earlier, row, height, width = earlier + height * width, 0, 0, 0
        elif tag in ("row", "table-row"):
            row, column = row + int(attributes.get("table:number-rows-repeated", 1)), 0
        elif tag in ("c", "table-cell", "covered-table-cell"):
            column += int(attributes.get("table:number-columns-repeated", 1))
            if address := re.fullmatch(r"([A-Z]+)(\d+)", attributes.get("r", "")):
                letters = enumerate(reversed(address[1][:4]))  # A is 1, and AA is 27
                row, column = int(address[2]), sum((ord(a) - 64) * 26**at for at, a in letters)
        if tag in ("v", "is") or "office:value-type" in attributes:
            height, width = max(height, row), max(width, column)
            check_size(earlier + height * width, MOST_CELLS, "cells")

    with zipfile.ZipFile(io.BytesIO(content)) as book:
        check_size(sum(part.file_size for part in book.infolist()), LARGEST_UNPACKED, "MB unpacked")
        for part in book.infolist():
            if part.filename.endswith(".xml") and part.file_size:
                parser = expat.ParserCreate()
                parser.StartElementHandler = start
                parser.ParseFile(book.open(part))
