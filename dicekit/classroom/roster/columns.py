"""Which of a table's columns hold the names."""

import re
from collections.abc import Callable

from dicekit.classroom.roster import words
from dicekit.classroom.roster.headings import NAMES, Holds, holds, is_of_learner
from dicekit.classroom.roster.names import (
    bare,
    could_be_name,
    first_name_first,
    looks_like_name,
    starts_with_first_name,
)
from dicekit.classroom.roster.tables import Table
from dicekit.classroom.roster.words import squashed, words_of
from dicekit.classroom.roster.workbooks import column_number

_ID_LIKE = re.compile(r"^\d\S*[/.-]\d|^\S*\d\S*$")  # dates, and single words with a digit


class Unclear(ValueError):
    """The name column cannot be told."""


def name_columns(table: Table, column: str | None) -> tuple[list[int], list[str]]:
    """The columns, in the order in which a name is said, and a sentence if they are a guess."""
    if column:
        return _asked_for(table, column), []
    headed = _by_heading(table)
    if _spans_two_columns(table, headed):
        return _guess(table, _in_spoken_order(table, [headed[0], headed[0] + 1]))
    if headed:
        half = len(headed) == 1 and holds(table.heading(headed[0])) in (Holds.FIRST, Holds.LAST)
        if half and table.width > 1:
            return headed, [f"Only half of each name was found, in {_called(table, headed[0])}."]
        return headed, []
    return _guess(table, _by_content(table))


def _spans_two_columns(table: Table, headed: list[int]) -> bool:
    """Whether "Name" is one merged cell above both halves."""
    if len(headed) != 1 or table.heading(beside := headed[0] + 1) or not table.values(beside):
        return False
    return _could_hold_names(table, beside) and _share(table, headed[0], _is_whole_name) < 1 / 2


def _in_spoken_order(table: Table, pair: list[int]) -> list[int]:
    return sorted(
        pair, key=lambda at: _share(table, at, _is_surname) - _share(table, at, _has_first_name)
    )


def _guess(table: Table, guessed: list[int]) -> tuple[list[int], list[str]]:
    if sum(bool(table.values(at)) for at in range(table.width)) == 1:
        return guessed, []
    which = " and then ".join(_called(table, at) for at in guessed)
    return guessed, [f"No heading says which column has the names, so they were read from {which}."]


def _called(table: Table, at: int) -> str:
    heading = table.heading(at)[:40]
    return (
        f'column {at + 1} ("{heading}")' if heading and "@" not in heading else f"column {at + 1}"
    )


def _unclear(table: Table, cause: str) -> Unclear:
    used = [at for at in range(table.width) if table.heading(at) or table.values(at)]
    listed = ", ".join(_called(table, at) for at in used[:30])
    return Unclear(f"{cause} There is {listed}. Choose the column by its heading or number.")


def _asked_for(table: Table, column: str) -> list[int]:
    whole = _place(table, column)
    places = [whole] if whole is not None else [_place(table, p) for p in re.split("[,+]", column)]
    found = [at for at in places if at is not None]
    if len(found) < len(places):
        raise _unclear(table, f'No column is called "{column[:40]}".')
    if any(holds(table.heading(at)) in (Holds.PRIVATE, Holds.IDENTITY) for at in found):
        raise _unclear(table, "E-mail addresses, ids and passwords are not read as names.")
    return found


def _place(table: Table, column: str) -> int | None:
    column = " ".join(column.casefold().split())
    headings = [heading.casefold() for heading in table.headings]
    if column and column in headings:
        return headings.index(column)
    if not re.fullmatch("[0-9]{1,3}|[a-z]", column):
        return None
    number = int(column) if column.isdigit() else column_number(column)
    return number - 1 if 0 < number <= table.width else None


def _by_heading(table: Table) -> list[int]:
    first, last, name = (_headed(table, kind) for kind in (Holds.FIRST, Holds.LAST, Holds.NAME))
    full = _headed(table, Holds.FULL)
    if full and not (first and last and all(r[first[0]] for r in table.rows if r[full[0]])):
        return _only(table, full)
    if not (first and last):
        if name and (half := first or last) and _includes(table, name[0], half[0]):
            return _only(table, name)
        if first:
            last = name  # Vorname and Name, Prénom and Nom
        elif last:
            first = name or _headed(table, Holds.NICKNAME)  # Nombre and Apellidos
    if first and last:
        given, family = _only(table, first), _only(table, last)
        return given + _headed(table, Holds.PREFIX) + family + _headed(table, Holds.SECOND_LAST)
    learner = _headed(table, Holds.LEARNER)
    return _only(table, name or learner or first or last or _headed(table, Holds.NICKNAME))


def _headed(table: Table, kind: Holds) -> list[int]:
    """The columns with such a heading, unless they are empty or hold only codes."""
    fits = looks_like_name if kind is Holds.LEARNER else lambda cell: could_be_name(bare(cell))
    return [
        at
        for at, heading in enumerate(table.headings)
        if holds(heading) is kind and any(map(fits, table.values(at)))
    ]


def _includes(table: Table, whole: int, part: int) -> bool:
    rows = [row for row in table.rows if row[whole] and row[part]]
    inside = sum(set(words_of(row[part])) < set(words_of(row[whole])) for row in rows)
    return inside > len(rows) / 2


def _only(table: Table, columns: list[int]) -> list[int]:
    columns = [at for at in columns if is_of_learner(table.heading(at))] or columns
    said = {at: words_of(table.heading(at)) for at in columns}
    rank = {at: ("preferred" in said[at]) - ("legal" in said[at]) for at in columns}
    filled = {at: len(table.values(at)) for at in columns}
    # What a learner is called in class comes first, unless some rows leave it empty.
    columns = [at for at in columns if rank[at] < 1 or filled[at] == max(filled.values())]
    columns = [at for at in columns if rank[at] == max(rank[other] for other in columns)]
    readings = {tuple(first_name_first(cell) for cell in table.values(at)) for at in columns}
    if len(readings) > 1:
        raise _unclear(table, "More than one column could have the names.")
    return columns[:1]


def _by_content(table: Table) -> list[int]:
    used = [at for at in range(table.width) if table.values(at)]
    if len(used) == 1 and not table.headings:
        return used
    likely = [at for at in used if _could_hold_names(table, at)]
    whole = [at for at in likely if _share(table, at, _is_whole_name) >= 2 / 3]
    named = [at for at in likely if _share(table, at, _has_first_name)]
    if len(likely) == 1 and (whole or named or not table.headings):
        return likely
    if len(whole) == 1 and whole == named:
        return whole
    if len(likely) == 2 and not table.headings and len(whole) < 2:
        # Logins and passwords are in small letters.
        capitals = not any(_share(table, at, str.islower) > 1 / 2 for at in likely)
        if named or (capitals and likely[1] - likely[0] == 1):
            return _in_spoken_order(table, likely)
    raise _unclear(table, "It is not clear which column has the names.")


def _could_hold_names(table: Table, at: int) -> bool:
    values = table.values(at)
    if holds(table.heading(at)) not in {None, *NAMES}:
        return False
    # Classes, roles and houses repeat; a column of remarks is mostly empty.
    varied = len(set(values)) > len(values) / 2 and len(values) >= min(len(table.rows), 200) / 2
    return varied and _share(table, at, _is_name) > 1 / 2


def _share(table: Table, at: int, test: Callable[[str], bool]) -> float:
    values = table.values(at)
    return sum(map(test, values)) / len(values)


def _is_name(cell: str) -> bool:
    role = squashed(cell) in words.STAFF | words.LEARNER
    return looks_like_name(cell) and len(bare(cell)) > 1 and not role and not _ID_LIKE.search(cell)


def _is_whole_name(cell: str) -> bool:
    return sum(not word.islower() for word in bare(cell).split()) > 1


def _has_first_name(cell: str) -> bool:
    return starts_with_first_name(first_name_first(cell))


def _is_surname(cell: str) -> bool:
    return cell.isupper() or bool(words.PARTICLE.intersection(words_of(cell)[:1]))
