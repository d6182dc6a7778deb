"""Finding the tables in a sheet, among its titles and empty rows."""

from dataclasses import dataclass, field

from dicekit.classroom.roster import names, words
from dicekit.classroom.roster.headings import NAMES, Holds, heads_names, holds
from dicekit.classroom.roster.limits import MOST_ROWS, check_size
from dicekit.classroom.roster.names import looks_like_name, starts_with_first_name

ROLES = words.STAFF | Holds.LEARNER.value
_TITLES = words.TITLE | words.STAFF


@dataclass(frozen=True)
class Row:
    number: int = 0
    cells: tuple[str, ...] = ()
    after_gap: bool = False

    def __getitem__(self, at: int) -> str:
        return self.cells[at] if at < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass
class RosterTable:
    headings: Row = field(default_factory=Row)
    rows: list[Row] = field(default_factory=list)

    @property
    def columns(self) -> range:
        return range(max(len(row.cells) for row in (self.headings, *self.rows)))

    def values(self, at: int) -> list[str]:
        """Enough of a column's filled cells to judge it by."""
        rows = self.rows[:200]
        wide = [row for row in rows if len(row.filled) > 1]  # leaves out titles and footers
        return [row[at] for row in (wide if len(wide) >= len(rows) / 2 else rows) if row[at]]


def tables_in(sheet: list[list[str]], column: str | None) -> tuple[list[RosterTable], list[Row]]:
    """The tables, and the rows that are titles above them."""
    rows, tables, titles = _numbered(sheet), [RosterTable()], list[Row]()
    for row, below in zip(rows, [*rows[1:], Row()], strict=False):
        last = tables[-1]
        asked_for = column and not tables[1:] and column.casefold() in map(str.casefold, row.cells)
        if asked_for or row.cells == last.headings.cells or _is_heading_row(row, last, below):
            titles += [last.rows.pop()] if _ends_with_title(last) else []
            tables.append(RosterTable(row))
        else:
            last.rows.append(row)
    if len(tables) == 1 and rows:
        return _with_unknown_headings(rows)
    return [table for table in tables[1:] if table.rows], tables[0].rows + titles


def _numbered(sheet: list[list[str]]) -> list[Row]:
    rows: list[Row] = []
    for number, raw in enumerate(sheet, 1):
        cells = tuple(cell and names.tidied(cell) for cell in raw[:200])
        if any(cell.strip("-=_:+ ") for cell in cells):
            rows.append(Row(number, cells, bool(rows) and rows[-1].number < number - 1))
            check_size(len(rows), MOST_ROWS, "rows")
    return rows


def _is_heading_row(row: Row, above: RosterTable, below: Row) -> bool:
    """One word is not proof: "Student" is also a role, "Last" a surname and "Ime" a child."""
    if not heads_names(row.cells):
        return False
    kinds = [holds(cell) for cell in row.filled]
    telling = sum(kind not in (None, Holds.OTHER, Holds.LEARNER) for kind in kinds)
    all_known = all(kinds) and Holds.OTHER in kinds and not above.headings.cells
    if telling > 1 or (telling and all_known):
        return True
    at = next(at for at, cell in enumerate(row.cells) if holds(cell) in NAMES)
    is_role = words.squashed(below[at]) in ROLES or any(map(_is_data, row.filled))
    if not telling and kinds[1:] and (is_role or above.headings.cells[1:]):
        return False
    if not telling and not kinds[1:] and below.filled[1:]:  # "Students" is the table's title
        return False
    if row.after_gap or _ends_with_title(above):
        return True
    if above.headings.cells:  # unless they are only "Students", above the real headings
        return not above.rows and holds(above.headings[at]) in (Holds.LEARNER, None)
    alike = [r[at] for r in above.rows[-10:] if len(r.filled) == len(kinds)]
    people = [c for c in alike if looks_like_name(c) and _TITLES.isdisjoint(words.words_of(c))]
    most = 0 if kinds[1:] else 2  # a line or two of title can read like names
    return len(people) <= most and not any(map(starts_with_first_name, people))


def _is_data(cell: str) -> bool:
    return bool(words.EMAIL.search(cell)) or cell[:1].isdigit()


def _ends_with_title(table: RosterTable) -> bool:
    last = table.rows[-1] if table.rows else Row()
    return last.after_gap and len(last.filled) <= len(table.headings.filled) / 2


def _with_unknown_headings(rows: list[Row]) -> tuple[list[RosterTable], list[Row]]:
    """A row is still headings if it has words where the rows below have numbers or addresses."""
    widest = max(len(row.filled) for row in rows[:30])
    start = next(at for at, row in enumerate(rows) if len(row.filled) > widest / 2)
    table = RosterTable(rows[start], rows[start + 1 :])
    if widest > 1 and table.rows and not any(map(_is_data, table.headings.cells)):
        for at, cell in enumerate(table.headings.cells):
            values = table.values(at)
            known = holds(cell) not in (None, Holds.LEARNER) and not any(map(holds, values))
            if known or (names.could_be_name(cell) and values and all(map(_is_data, values))):
                return [table], rows[:start]
    return [RosterTable(rows=rows)], []
