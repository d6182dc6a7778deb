"""From a file or pasted text to a class's names."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from dicekit.classroom.roster import learners, words
from dicekit.classroom.roster.columns import Unclear, name_columns
from dicekit.classroom.roster.decoding import decoded
from dicekit.classroom.roster.headings import heads_names
from dicekit.classroom.roster.ids import Ids, by_column, ids_in
from dicekit.classroom.roster.limits import LARGEST_FILE, MOST_NAMES, check_size
from dicekit.classroom.roster.names import starts_with_first_name, tidied
from dicekit.classroom.roster.tables import RosterTable, Row, tables_in
from dicekit.classroom.roster.texts import rows_of
from dicekit.classroom.roster.workbooks import OLD_EXCEL, ZIP, Sheets, sheets_of
from dicekit.game.players import checked_name, name_key
from dicekit.language import sentences, tr, trn

_MOST_REMARKS = 50
_SPOILT_LETTER = re.compile("[?\ufffd]|[a-z][ÃÄÅ]|[ÃÄÅ][ŒœŠšŸŽžƒ]|[Â-ï][¡-¿ˆ˜\u2013-\u2122]")  # noqa: RUF001


@dataclass(frozen=True)
class Roster:
    """A class list, as `read_roster` returns it.

    Args:
        names: The learners, in the list's order.
        skipped: A sentence about each thing that was skipped or guessed.
        guessed_encoding: For a file that is not Unicode, the encoding that it was read in. The
            first sentence then says so.
        ids: The columns by which a gradebook could know the learners: ids, usernames and e-mail
            addresses. Each is under its heading, or "Column 3" if it has none, and the ID column
            of a Canvas gradebook is under "Canvas ID". It has one value for each of `names`, as
            written. The value is "" if it is missing, or is anything but a letter or digit and
            up to 99 more letters, digits and `._@+'-`, so none can be a formula. Ids are left out
            when a roster is printed or compared.
    """

    names: tuple[str, ...]
    skipped: tuple[str, ...] = ()
    guessed_encoding: str | None = None
    ids: Mapping[str, tuple[str, ...]] = field(default_factory=dict, repr=False, compare=False)


def read_roster(
    content: bytes | str, column: str | None = None, encoding: str | None = None
) -> Roster:
    """Return the `Roster` in a class list. A ValueError says why a list cannot be read.

    Args:
        content: Pasted text, or the bytes of a text file or a workbook.
        column: The heading or number of the column of names, or two of them, such as "2,1". Without
            it, the column is worked out.
        encoding: A text file's encoding, such as "cp1250". Without it, that is worked out.
    """
    sheets, guess = _sheets(content, encoding)
    reading = _Reading(column and column.strip())
    if guess:
        reading.remarks.append(
            tr(
                "The file is not Unicode, and was read as {encoding}. "
                "If letters look wrong, save it as CSV UTF-8 and open it again.",
                encoding=guess,
            )
        )
    reading.add_sheets(sheets)
    remarks = list(dict.fromkeys(reading.remarks))
    if not reading.names:
        advice = tr("This class list has no learners' names in it. Give one name a line.")
        raise ValueError(sentences(advice, *remarks[:3]))
    if more := remarks[_MOST_REMARKS + 1 :]:
        remarks[_MOST_REMARKS:] = [
            trn("There is {n} more such remark.", "There are {n} more such remarks.", len(more) + 1)
        ]
    return Roster(tuple(reading.names), tuple(remarks), guess, by_column(reading.ids))


def _sheets(content: bytes | str, encoding: str | None) -> tuple[Sheets, str | None]:
    if not isinstance(content, str | bytes | bytearray | memoryview):
        raise ValueError("A class list must be text, or the bytes of a file.")
    check_size(len(content), LARGEST_FILE, "MB")
    if not isinstance(content, str) and content[:4] not in (ZIP, OLD_EXCEL):
        text, guess = decoded(bytes(content), encoding)
        return {"": rows_of(text)}, guess
    if encoding:
        raise ValueError("A spreadsheet or pasted text needs no encoding. Leave it out.")
    return ({"": rows_of(content)} if isinstance(content, str) else sheets_of(bytes(content))), None


@dataclass
class _Reading:
    column: str | None
    names: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    ids: list[Ids] = field(default_factory=list)  # for each name
    seen: dict[str, list[tuple[learners.Details, Ids]]] = field(default_factory=dict)
    rows_read: int = 0

    def add_sheets(self, sheets: Sheets) -> None:
        found = {
            tidied(name): tables_in(rows, self.column) for name, rows in sheets.items() if rows
        }
        lists = [name for name, (tables, _) in found.items() if _is_class_list(name, tables)]
        failures = []
        for name, (tables, titles) in found.items():
            if lists and name not in lists and not self.column:
                self.remarks.append(
                    tr('Skipped sheet "{sheet}": it does not look like a class list.', sheet=name)
                )
                continue
            before, sheet = len(self.names), name if len(found) > 1 else None
            self.remarks += [
                _skipped(_row_called(r, sheet), tr("above the headings")) for r in titles
            ]
            for table in tables:
                try:
                    self._add_table(table, sheet)
                except Unclear as unclear:
                    failures.append(unclear)
                    first = _row_called(table.rows[0], sheet)
                    skipped = tr("Skipped the table from {row}.", row=first)
                    self.remarks.append(sentences(skipped, str(unclear)))
            if sheet is not None:
                count = len(self.names) - before
                self.remarks.append(
                    tr('Names read from sheet "{sheet}": {count}.', sheet=sheet, count=count)
                )
        if failures and not self.names:
            raise ValueError(str(failures[0])) from failures[0]

    def _add_table(self, table: RosterTable, sheet: str | None) -> None:
        columns = name_columns(table, self.column)
        self.remarks += [columns.doubt] if columns.doubt else []
        details, ids = learners.details_in(table, columns), ids_in(table, self.rows_read)
        self.rows_read += len(table.rows)
        for row, name, reason in learners.sorted_out(table, columns):
            if reason:
                self.remarks.append(_skipped(_row_called(row, sheet), reason, name))
                continue
            if columns.lacks_half(row):
                self.remarks.append(tr("Check {name}: half of the name is missing.", name=name))
            self._add(checked_name(name), details[row.number], ids[row.number])

    def _add(self, name: str, details: learners.Details, ids: Ids) -> None:
        namesakes = self.seen.setdefault(name_key(name), [])
        for other, known in namesakes:
            if details == other or learners.is_one_learner(details, other):
                self.remarks.append(
                    tr("{name} is listed more than once, and counts once.", name=name)
                )
                known.update({key: value for key, value in ids.items() if not known.get(key)})
                return
        if namesakes:
            self.remarks.append(
                tr("Kept another {name}, since their other columns differ.", name=name)
            )
        if _SPOILT_LETTER.search(name):
            self.remarks.append(
                tr("Check {name}: a letter was lost or garbled by a wrong encoding.", name=name)
            )
        namesakes.append((details, ids))
        self.ids.append(ids)
        self.names.append(name)
        check_size(len(self.names), MOST_NAMES, "names")


def _row_called(row: Row, sheet: str | None) -> str:
    number = str(row.number)  # as a spreadsheet numbers it, with no mark between thousands
    if sheet is None:
        return tr("row {number}", context="of a class list", number=number)
    return tr('row {number} of sheet "{sheet}"', number=number, sheet=sheet)


def _skipped(row: str, reason: str, name: str = "") -> str:
    if name:
        return tr('Skipped {row} ("{name}"): {reason}.', row=row, name=name, reason=reason)
    return tr("Skipped {row}: {reason}.", row=row, reason=reason)


def _is_class_list(sheet: str, tables: list[RosterTable]) -> bool:
    cells = (cell for table in tables for row in table.rows[:50] for cell in row.filled)
    headed = any(heads_names(table.headings.cells) for table in tables)
    is_of_staff = words.squashed(sheet) in words.STAFF_LIST
    return not is_of_staff and (headed or any(map(starts_with_first_name, cells)))
