"""Finding the tables in a sheet, among its titles and empty rows."""

from dataclasses import dataclass, field

from dicekit.classroom.roster import words
from dicekit.classroom.roster.headings import NAMES, Holds, holds, name_headings
from dicekit.classroom.roster.limits import MOST_ROWS, too_large
from dicekit.classroom.roster.names import (
    EMAIL,
    is_title,
    looks_like_name,
    starts_with_first_name,
    tidied,
)
from dicekit.classroom.roster.words import squashed


@dataclass(frozen=True)
class Row:
    number: int
    cells: tuple[str, ...]
    after_gap: bool

    def __getitem__(self, at: int) -> str:
        return self.cells[at] if at < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass
class Table:
    headings: tuple[str, ...] = ()
    rows: list[Row] = field(default_factory=list)

    @property
    def width(self) -> int:
        return max([len(self.headings), *(len(row.cells) for row in self.rows)])

    def heading(self, at: int) -> str:
        return self.headings[at] if at < len(self.headings) else ""

    def values(self, at: int) -> list[str]:
        """Enough of a column's filled cells to judge it by."""
        rows = self.rows[:200]
        wide = [row for row in rows if len(row.filled) > 1]  # leaves out titles and footers
        return [row[at] for row in (wide if len(wide) >= len(rows) / 2 else rows) if row[at]]


def numbered_rows(sheet: list[list[str]]) -> list[Row]:
    rows: list[Row] = []
    for number, raw in enumerate(sheet, 1):
        cells = tuple(cell and tidied(cell) for cell in raw[:200])
        if any(cell.strip("-=_:+ ") for cell in cells):
            rows.append(Row(number, cells, bool(rows) and rows[-1].number < number - 1))
        if len(rows) > MOST_ROWS:
            raise too_large(f"This has more than {MOST_ROWS:,} rows")
    return rows


def tables_in(rows: list[Row], column: str | None) -> tuple[list[Table], list[Row]]:
    """The tables, and the rows that are titles above them."""
    tables, titles = [Table()], list[Row]()
    for at, row in enumerate(rows):
        last = tables[-1]
        if not _is_heading_row(row, last, column) or _names_a_role(row, rows[at + 1 : at + 2]):
            last.rows.append(row)
            continue
        if last.rows and _is_title_of_next(last):
            titles.append(last.rows.pop())
        tables.append(Table(row.cells))
    if len(tables) == 1:
        return _with_unknown_headings(rows)
    return [table for table in tables[1:] if table.rows], tables[0].rows + titles


def _is_heading_row(row: Row, above: Table, column: str | None) -> bool:
    if row.cells == above.headings:  # repeated on each printed page
        return True
    if column and not above.headings and column.casefold() in map(str.casefold, row.cells):
        return True
    if not name_headings(row.cells):
        return False
    kinds = [holds(cell) for cell in row.filled]
    # "Student" is also a role, "Last" a surname and "Year 7" a class.
    naming = sum(kind in NAMES - {Holds.LEARNER} for kind in kinds)
    plain = sum(kind not in (None, Holds.OTHER, Holds.LEARNER) for kind in kinds)
    opening = row.after_gap or not (above.headings and above.rows)
    if len(kinds) == 1 and not row.after_gap and _names_above(above):
        return False  # Ime and Adi are headings in one language, and children in another
    if plain > 1 or (None not in kinds and ((plain and opening) or len(kinds) == 1)):
        return True
    if not naming and any(map(_is_data, row.filled)) and not plain:
        return False
    if above.headings:
        alone = not above.rows and sum(map(bool, above.headings)) == 1
        return alone or ((row.after_gap or _is_title_of_next(above)) and bool(naming or plain))
    at = next(at for at, cell in enumerate(row.cells) if holds(cell) in NAMES)
    like_it = [r for r in above.rows[-5:] if len(r.filled) == len(kinds) and _is_someone(r[at])]
    return not like_it or (row.after_gap and bool(naming))


def _names_a_role(row: Row, below: list[Row]) -> bool:
    """Whether "student" stands above another "student", or a "teacher"."""
    return len(row.filled) > 1 and any(
        holds(cell) is Holds.LEARNER and squashed(under[at]) in words.LEARNER | words.STAFF
        for under in below
        for at, cell in enumerate(row.cells)
        if name_headings(row.cells) == 1
    )


def _names_above(above: Table) -> bool:
    cells = [row.filled[0] for row in above.rows[-10:] if _is_someone(row.filled[0])]
    return len(cells) > (0 if above.headings else 2) or any(map(starts_with_first_name, cells))


def _is_someone(cell: str) -> bool:
    return looks_like_name(cell) and not is_title(cell) and squashed(cell) not in words.STAFF


def _is_data(cell: str) -> bool:
    return bool(EMAIL.search(cell)) or cell[:1].isdigit()


def _is_title_of_next(table: Table) -> bool:
    if not table.rows or not table.rows[-1].after_gap:
        return False
    return len(table.rows[-1].filled) <= sum(map(bool, table.headings)) / 2


def _with_unknown_headings(rows: list[Row]) -> tuple[list[Table], list[Row]]:
    """A row is still headings if it has words where the rows below have numbers or addresses."""
    widest = max((len(row.filled) for row in rows[:30]), default=0)
    start = next((at for at, row in enumerate(rows) if len(row.filled) > widest / 2), 0)
    if widest < 2:
        return [Table((), rows)] if rows else [], []
    top, below = rows[start], Table((), rows[start + 1 :])
    for at, cell in enumerate(top.cells):
        values = below.values(at)
        known = holds(cell) not in (None, Holds.LEARNER) and not any(map(holds, values))
        over_data = looks_like_name(cell) and values and all(map(_is_data, values))
        if (known or over_data) and below.rows and not any(map(_is_data, top.filled)):
            return [Table(top.cells, below.rows)], rows[:start]
    return [Table((), rows)], []
