"""Which of a table's rows are learners."""

import re
from collections.abc import Iterator

from dicekit.classroom.roster import words
from dicekit.classroom.roster.headings import Holds, holds
from dicekit.classroom.roster.names import (
    bare,
    could_be_name,
    first_name_first,
    is_label,
    is_listed,
    is_title,
    looks_like_name,
    starts_with_first_name,
)
from dicekit.classroom.roster.tables import Row, Table
from dicekit.classroom.roster.words import squashed, words_of

_ASIDE = re.compile(r"[(\[]([^)\]]*)|\s[-–]\s(.*)")
_NO_NAME = "it has no name"


def name_in(row: Row, columns: list[int]) -> str:
    parts = [bare(row[at]) for at in columns]
    return " ".join(first_name_first(part) for part in parts if part)


def sorted_out(table: Table, columns: list[int]) -> Iterator[tuple[Row, str, str | None]]:
    """Each row, with its name if that can be shown, and why it is no learner's if it is not."""
    names = [name_in(row, columns) for row in table.rows]
    # Where most are Miss or Mr, those are the learners.
    formal = sum(map(_has_honorific, names)) > len(names) / 2
    roles = [
        at
        for at in range(table.width)
        if at not in columns and (holds(table.heading(at)) is Holds.ROLE or not table.headings)
    ]
    wide = sum(len(row.filled) > 1 for row in table.rows) >= max((len(names) - 1) * 2 / 3, 1)
    numbered = sum(any(map(str.isdigit, name)) for name in names if could_be_name(name)) > 1
    under_staff = False
    for row, name in zip(table.rows, names, strict=True):
        alone = len(row.filled) == 1
        under_staff &= not row.after_gap
        if alone and row is not table.rows[0] and squashed(row.filled[0]) in words.STAFF_LIST:
            under_staff = True
        if not (could_be_name(name) if table.headings else looks_like_name(name)):
            yield row, "", _NO_NAME
        elif is_label(name) or (alone and _is_stray(table, row, name, wide, numbered)):
            yield row, name if is_label(name) or looks_like_name(name) else "", "it is not a name"
        elif under_staff or (_has_honorific(name) and not formal):
            yield row, name, "a teacher or other adult"
        else:
            yield row, name, _not_a_learner(name, [row[at] for at in roles])


def _is_stray(table: Table, row: Row, name: str, wide: bool, numbered: bool) -> bool:
    """Whether a row of one cell is a title or a footer."""
    cell = row.filled[0]
    if cell.startswith("#") and not cell[1:2].isdigit():
        return True
    if starts_with_first_name(name):
        return False
    if _is_group(name):  # unless the list is one of groups
        return (
            sum(_is_group(other.filled[0]) for other in table.rows[:50]) <= len(table.rows[:50]) / 2
        )
    first, last = row is table.rows[0], row is table.rows[-1]
    has_number = any(map(str.isdigit, name))
    if is_title(name) or re.match(r"page \d", name, re.IGNORECASE) or (wide and has_number):
        return True
    if first and not table.headings and len(table.rows) > 1:
        below = table.rows[1:50]
        set_apart = below[0].after_gap and (
            wide or (len(below) > 2 and not any(r.after_gap for r in below[1:]))
        )
        above_list = not is_listed(cell) and all(is_listed(r.filled[0]) for r in below[:2])
        return (has_number and not numbered) or set_apart or above_list
    return wide and last and row.after_gap


def _is_group(name: str) -> bool:
    return bool(words.GROUP.intersection(words_of(name)[:1]))


def _has_honorific(name: str) -> bool:
    said = words_of(name)
    return len(said) > 1 and said[0] in words.HONORIFIC


def _not_a_learner(name: str, roles: list[str]) -> str | None:
    asides = ["".join(aside) for aside in _ASIDE.findall(name)]
    parts = [part for role in roles for part in (role, *re.split("[,;/]", role))]
    said = {squashed(text) for text in (name, *asides, *parts)}
    if said & words.STAFF and name != "Ta":
        return "a teacher or other adult"
    if squashed(name) in words.TEST_ACCOUNT or "studentview" in said:
        return "a test account"
    if said & words.GONE:
        return "no longer in the class"
    return None
