"""The sheets of an Excel or OpenDocument file."""

import io
import re
import zipfile
from xml.parsers import expat

from dicekit.classroom.roster.limits import (
    LARGEST_UNPACKED,
    MEGABYTE,
    TooLarge,
    check_spread,
    too_large,
)
from dicekit.classroom.roster.old_excel import COMPOUND_FILE, checked_xls

_ZIP = b"PK\x03\x04"
_BOOKS = {"xl/workbook.xml", "content.xml"}
_ADDRESS = re.compile(r"([A-Za-z]+)(\d+)")


def is_workbook(content: bytes) -> bool:
    return content.startswith((_ZIP, COMPOUND_FILE))


def sheets_of(content: bytes) -> dict[str, list[list[str]]]:
    """The rows of each sheet that is not hidden, by its name."""
    if content.startswith(COMPOUND_FILE) and "EncryptedPackage".encode("utf-16-le") in content:
        raise ValueError("This spreadsheet is locked with a password. Save a copy without one.")
    try:
        book = _unpacked(content) if content.startswith(_ZIP) else checked_xls(content)
        sheets = _read(book) if book else None
    except TooLarge as error:
        raise too_large(str(error)) from None
    except (KeyboardInterrupt, SystemExit, ImportError):
        raise
    except BaseException as error:  # a panic in calamine's Rust is not an Exception
        raise ValueError(
            "This spreadsheet is damaged or locked. Export it again, or paste the names."
        ) from error
    if sheets is None:
        raise ValueError(
            "This is a Word, Numbers, .xlsb or zip file, which cannot be read. "
            "Copy the names and paste them, or save them as .xlsx or .csv."
        )
    return sheets


def _unpacked(content: bytes) -> bytes | None:
    """The workbook with nothing compressed, so that calamine gets only what was measured."""
    plain = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as packed, zipfile.ZipFile(plain, "w") as copy:
        if sum(part.file_size for part in packed.infolist()) > LARGEST_UNPACKED:
            raise TooLarge(f"This unpacks to more than {LARGEST_UNPACKED // MEGABYTE} MB")
        parts = {part.filename.replace("\\", "/"): part for part in packed.infolist()}
        if not _BOOKS & parts.keys():
            return None
        for name, part in parts.items():
            with packed.open(part) as stream:
                data = stream.read(part.file_size)
            if name == "mimetype" and b"spreadsheet" not in data:
                return None
            if name.endswith(".xml") and data:
                _Extent().check(data)
            copy.writestr(name, data)
    return plain.getvalue()


class _Extent:
    """How far a sheet's values reach. calamine sets memory aside for the whole rectangle."""

    def __init__(self) -> None:
        self.row = self.column = self.height = self.width = self.earlier = 0

    def check(self, xml: bytes) -> None:
        parser = expat.ParserCreate()
        parser.StartElementHandler = self._element
        parser.EntityDeclHandler = self._entity
        parser.Parse(xml, True)

    def _entity(self, *_: object) -> None:
        raise ValueError("No spreadsheet declares entities, which unpack without limit.")

    def _element(self, tag: str, attributes: dict[str, str]) -> None:
        tag = tag.rpartition(":")[2]
        if tag == "table":
            self.earlier += self.height * self.width
            self.row = self.height = self.width = 0
        elif tag in ("row", "table-row"):
            repeats = int(attributes.get("table:number-rows-repeated", 1))
            self.row, self.column = int(attributes.get("r", self.row + repeats)), 0
        elif tag in ("c", "table-cell", "covered-table-cell"):
            self.column += int(attributes.get("table:number-columns-repeated", 1))
            if address := _ADDRESS.fullmatch(attributes.get("r", "")):
                self.column, self.row = column_number(address[1]), int(address[2])
        if tag in ("v", "is") or "office:value-type" in attributes:
            self.height, self.width = max(self.height, self.row), max(self.width, self.column)
            check_spread(self.earlier + self.height * self.width)


def column_number(letters: str) -> int:
    """A is 1, and AA is 27."""
    return sum((ord(letter) - 64) * 26**at for at, letter in enumerate(letters.upper()[:8][::-1]))


def _read(content: bytes) -> dict[str, list[list[str]]]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    return {
        sheet.name: [
            [_text(value) for value in row]
            for row in book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
        ]
        for sheet in book.sheets_metadata
        if sheet.visible == SheetVisibleEnum.Visible and sheet.typ == SheetTypeEnum.WorkSheet
    }


def _text(value: object) -> str:
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)
