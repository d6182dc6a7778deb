"""From a file or pasted text to a class's names."""

from dataclasses import dataclass

from dicekit.classroom.roster import words
from dicekit.classroom.roster.columns import Unclear, name_columns
from dicekit.classroom.roster.decoding import decoded
from dicekit.classroom.roster.headings import name_headings
from dicekit.classroom.roster.learners import sorted_out
from dicekit.classroom.roster.limits import (
    LARGEST_FILE,
    MEGABYTE,
    MOST_NAMES,
    too_large,
    too_many_names,
)
from dicekit.classroom.roster.names import starts_with_first_name, tidied
from dicekit.classroom.roster.repeats import Details, details_of, telling_columns
from dicekit.classroom.roster.tables import Row, Table, numbered_rows, tables_in
from dicekit.classroom.roster.texts import rows_of
from dicekit.classroom.roster.workbooks import is_workbook, sheets_of
from dicekit.game.players import checked_name, name_key

_OTHER_FILES = {
    b"%PDF": "a PDF",
    b"{\\rtf": "a rich text document",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"GIF8": "a picture",
    b"\x1f\x8b": "a compressed file",
}
_MOST_SENTENCES = 50


@dataclass(frozen=True)
class Roster:
    """The learners in the list's order, and a sentence for whatever was skipped or guessed."""

    names: tuple[str, ...]
    skipped: tuple[str, ...] = ()


def read_roster(content: bytes | str, column: str | None = None) -> Roster:
    """Read a file's bytes, or pasted text. `column` is a heading or a number, or two: "2,1"."""
    sheets, doubts = _sheets(content)
    reading = _Reading(column.strip() if column else None, doubts)
    reading.add_sheets({name: numbered_rows(rows) for name, rows in sheets.items()})
    return reading.roster()


def _sheets(content: bytes | str) -> tuple[dict[str, list[list[str]]], list[str]]:
    if not isinstance(content, str | bytes | bytearray | memoryview):
        raise ValueError("A class list must be text, or the bytes of a file.")
    if len(content) > LARGEST_FILE:
        raise too_large(f"This is more than {LARGEST_FILE // MEGABYTE} MB")
    if isinstance(content, str):
        return {"": rows_of(content)}, []
    content = bytes(content)  # an upload widget gives a memoryview
    for start, kind in _OTHER_FILES.items():
        if content.startswith(start):
            raise ValueError(f"This is {kind}. Paste the names, or save them as .xlsx or .csv.")
    if is_workbook(content):
        return sheets_of(content), []
    text, doubts = decoded(content)
    return {"": rows_of(text)}, doubts


class _Reading:
    def __init__(self, column: str | None, sentences: list[str]) -> None:
        self.column, self.sentences = column, sentences
        self.names: list[str] = []
        self.seen: dict[str, set[Details]] = {}

    def add_sheets(self, sheets: dict[str, list[Row]]) -> None:
        found = {name: tables_in(rows, self.column) for name, rows in sheets.items() if rows}
        lists = [name for name, (tables, _) in found.items() if _is_class_list(name, tables)]
        failures = []
        for name, (tables, titles) in found.items():
            sheet = f'sheet "{tidied(name)}"' if len(found) > 1 else ""
            if lists and name not in lists and not self.column:
                self.sentences.append(f"Skipped {sheet}: it does not look like a class list.")
                continue
            before, place = len(self.names), f" of {sheet}" if sheet else ""
            if titles:
                rows = ", ".join(str(row.number) for row in titles[:10])
                rows = f"rows {rows}" if titles[1:] else f"row {rows}"
                rows += f" and {len(titles) - 10} more" if titles[10:] else ""
                self.sentences.append(f"Skipped {rows}{place}: above the headings.")
            for table in tables:
                try:
                    self._add_table(table, place)
                except Unclear as unclear:
                    failures.append(unclear)
                    first = table.rows[0].number
                    self.sentences.append(f"Skipped the table from row {first}{place}. {unclear}")
            if sheet:
                self.sentences.append(f"Names read from {sheet}: {len(self.names) - before}.")
        if failures and not self.names:
            raise ValueError(str(failures[0])) from failures[0]

    def _add_table(self, table: Table, place: str) -> None:
        columns, guesses = name_columns(table, self.column)
        self.sentences += guesses
        telling = telling_columns(table, columns)
        for row, name, reason in sorted_out(table, columns):
            if reason:
                who = f' ("{name}")' if name else ""
                self.sentences.append(f"Skipped row {row.number}{place}{who}: {reason}.")
            else:
                self._add(checked_name(name), details_of(table, row, telling, columns[0]))

    def _add(self, name: str, details: Details) -> None:
        namesakes = self.seen.setdefault(name_key(name), set())
        if details in namesakes or any(map(details.could_be, namesakes)):
            self.sentences.append(f"{name} is listed more than once, and counts once.")
            return
        if namesakes:
            self.sentences.append(f"Kept another {name}, since their other columns differ.")
        if "\ufffd" in name or "?" in name:
            self.sentences.append(f"Check {name}: a letter was lost when the file was saved.")
        namesakes.add(details)
        self.names.append(name)
        if len(self.names) > MOST_NAMES:
            raise too_many_names()

    def roster(self) -> Roster:
        sentences = list(dict.fromkeys(self.sentences))
        if not self.names:
            advice = "This class list has no learners' names in it. Give one name a line."
            raise ValueError(" ".join([advice, *sentences[:3]]))
        if more := sentences[_MOST_SENTENCES + 1 :]:
            sentences[_MOST_SENTENCES:] = [f"There are {len(more) + 1} more such remarks."]
        return Roster(tuple(self.names), tuple(sentences))


def _is_class_list(sheet: str, tables: list[Table]) -> bool:
    if words.squashed(sheet) in words.STAFF_LIST:
        return False
    return any(
        name_headings(table.headings)
        or any(starts_with_first_name(cell) for row in table.rows[:50] for cell in row.filled)
        for table in tables
    )
