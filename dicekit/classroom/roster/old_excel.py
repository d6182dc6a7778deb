"""Checking an .xls file before calamine reads it.

calamine trusts the sizes and sector chains in such a file. When they are damaged it asks for
gigabytes, which ends the whole process. So the workbook is taken out here, measured, and
handed on in a fresh container.
"""

import struct
from collections.abc import Iterator

from dicekit.classroom.roster.limits import check_spread

COMPOUND_FILE = bytes.fromhex("d0cf11e0a1b11ae1")
_END, _FREE = 0xFFFFFFFE, 0xFFFFFFFF
_SECTOR = 4096
_BEGIN, _FINISH, _SHEET, _STRINGS, _DIMENSIONS = 0x809, 0xA, 0x85, 0xFC, 0x200
_VALUES = {0x6, 0xBD, 0xD6, 0xFD, 0x203, 0x204, 0x205, 0x27E}


def checked_xls(content: bytes) -> bytes | None:
    """A file that is safe to read, or None if it holds no workbook."""
    book = _workbook(content)
    if book is None:
        return None
    cells = _cells(book, 0)
    for kind, body in _records(book, 0):
        if kind == _STRINGS and _numbers(body[4:8])[0] > len(book):
            raise ValueError("The file counts more strings than it holds.")
        if kind == _SHEET:
            cells += _cells(book, _numbers(body[:4])[0])
        check_spread(cells)
    return _container(book)


def _numbers(data: bytes) -> tuple[int, ...]:
    return struct.unpack(f"<{len(data) // 4}I", data)


def _chain(data: bytes, size: int, following: tuple[int, ...], sector: int) -> bytes:
    parts: dict[int, bytes] = {}
    while sector < _END:
        if sector in parts:
            raise ValueError("The file's sectors run in a circle.")
        parts[sector] = data[sector * size : (sector + 1) * size]
        sector = following[sector]
    return b"".join(parts.values())


def _workbook(content: bytes) -> bytes | None:
    size = {9: 512, 12: 4096}[content[30]]
    data = content[size:]
    # The header's own 109 entries reach past the largest file that is read.
    tables = _numbers(content[76:512])
    following = _numbers(b"".join(data[at * size : (at + 1) * size] for at in tables))
    first_entry, _, _, first_small = _numbers(content[48:64])
    entries = _chain(data, size, following, first_entry)
    for at in range(0, len(entries), 128):
        if entries[at : at + 64].decode("utf-16-le", "replace").startswith(("Workbook", "Book")):
            start, length = _numbers(entries[at + 116 : at + 124])
            if length >= _SECTOR:
                return _chain(data, size, following, start)[:length]
            small = _chain(data, size, following, _numbers(entries[116:120])[0])
            order = _numbers(_chain(data, size, following, first_small))
            return _chain(small, 64, order, start)[:length]
    return None


def _records(book: bytes, at: int) -> Iterator[tuple[int, bytes]]:
    kind = _BEGIN
    while kind != _FINISH:
        kind, length = struct.unpack_from("<HH", book, at)
        yield kind, book[at + 4 : at + 4 + length]
        at += 4 + length


def _cells(book: bytes, start: int) -> int:
    """The larger of the rectangle that a sheet claims and the one that it fills."""
    height = width = claimed = records = 0
    for kind, body in _records(book, start):
        records += 1
        if kind == _DIMENSIONS:
            top, bottom, left, right = struct.unpack_from("<IIHH" if body[13:] else "<4H", body)
            if (
                top > bottom
                or left > right
                or (bottom and right and (top == bottom or left == right))
            ):
                raise ValueError("The sheet ends before it starts.")
            claimed = max(claimed, (bottom - top) * (right - left))
        elif kind in _VALUES:
            row, column = struct.unpack_from("<HH", body)
            run = len(body) // 6 if kind == 0xBD else 1
            height, width = max(height, row + 1), max(width, column + run)
    return max(claimed, height * width, records)


def _container(book: bytes) -> bytes:
    """A compound file of one stream: two sectors of chains, one of entries, then the book."""
    count = len(book) // _SECTOR + 1
    chains = [_FREE - 2, _FREE - 2, _END, *range(4, count + 3), _END]
    header = COMPOUND_FILE + struct.pack(
        "<16x5H6x11I", 0x3E, 4, 0xFFFE, 12, 6, 1, 2, 2, 0, _SECTOR, _END, 0, _END, 0, 0, 1
    )
    entries = _entry("Root Entry", 5, 1, _END, 0) + _entry("Workbook", 2, _FREE, 3, count * _SECTOR)
    return (
        header.ljust(512, b"\xff").ljust(_SECTOR, b"\0")
        + struct.pack(f"<{len(chains)}I", *chains).ljust(2 * _SECTOR, b"\xff")
        + entries.ljust(_SECTOR, b"\0")
        + book.ljust(count * _SECTOR, b"\0")
    )


def _entry(name: str, kind: int, child: int, start: int, length: int) -> bytes:
    fields = (2 * len(name) + 2, kind, 1, _FREE, _FREE, child, start, length)
    return struct.pack("<64sHBB3I36xIQ", name.encode("utf-16-le"), *fields)
