"""Which of a table's rows are learners, and which of them are one learner."""

import re
from collections.abc import Iterator

from dicekit.classroom.roster import names, words
from dicekit.classroom.roster.columns import NameColumns
from dicekit.classroom.roster.headings import Holds, holds
from dicekit.classroom.roster.names import NUMBERING, could_be_name, is_label, looks_like_name
from dicekit.classroom.roster.tables import RosterTable, Row
from dicekit.classroom.roster.words import squashed, words_of
from dicekit.language import tr

Details = dict[str, str]  # a row's other cells, by heading. They never leave the reader.


def sorted_out(table: RosterTable, columns: NameColumns) -> Iterator[tuple[Row, str, str | None]]:
    """Each row, with its name if that can be shown, and why it is no learner's if it is not."""
    found, headed = [columns.name_in(row) for row in table.rows], bool(table.headings.cells)
    formal = sum(map(_has_honorific, found)) > len(found) / 2  # then the learners are Miss or Mr
    others = [at for at in table.columns if at not in columns]
    roles = [at for at in others if not headed or holds(table.headings[at]) is Holds.ROLE]
    wide = sum(len(row.filled) > 1 for row in table.rows) >= max((len(found) - 1) * 2 / 3, 1)
    under_staff = False
    for row, name in zip(table.rows, found, strict=True):
        alone = len(row.filled) == 1
        is_staff_heading = alone and squashed(row.filled[0]) in words.STAFF_LIST
        under_staff &= not row.after_gap
        under_staff |= is_staff_heading and row is not table.rows[0]
        asides = map("".join, re.findall(r"[(\[]([^)\]]*)|\s[-–]\s(.*)", name))
        parts = [part for at in roles for part in (row[at], *re.split("[,;/]", row[at]))]
        said = {squashed(text) for text in (name, *asides, *parts)}
        if not (could_be_name(name) if headed else looks_like_name(name)):
            yield row, "", tr("it has no name")
        elif is_label(name) or (alone and _is_title(table, row, name, wide)):
            yield (
                row,
                name if is_label(name) or looks_like_name(name) else "",
                tr("it is not a name"),
            )
        elif (
            under_staff or (_has_honorific(name) > formal) or (said & words.STAFF and name != "Ta")
        ):
            yield row, name, tr("a teacher or other adult")
        elif squashed(name) in words.TEST_ACCOUNT or "studentview" in said:
            yield row, name, tr("a test account")
        else:
            yield row, name, tr("no longer in the class") if said & words.GONE else None


def _is_title(table: RosterTable, row: Row, name: str, wide: bool) -> bool:
    """Whether a row of one cell is a title, a group's heading or a footer."""
    cell, said, near = row.filled[0], words_of(name), table.rows[:50]
    has_number = any(map(str.isdigit, name))
    if names.starts_with_first_name(name):
        return False
    if words.GROUP.intersection(said[:1]):  # unless the list is one of groups
        return sum(words_of(other.filled[0])[:1] == said[:1] for other in near) <= len(near) / 2
    if words.TITLE.intersection(said) or re.match(r"(?i)page \d", name) or (wide and has_number):
        return True
    if row is not near[0] or table.headings.cells or not (below := near[1:]):
        return wide and row is table.rows[-1] and row.after_gap
    one_gap = [r for r in below if r.after_gap] == below[:1] and len(below) > 2
    above_list = not NUMBERING.match(cell) and all(NUMBERING.match(r.filled[0]) for r in below[:2])
    only_number = has_number and not any(re.search(r"\d", names.bare(r[0])) for r in below[:2])
    return only_number or one_gap or above_list or (wide and below[0].after_gap)


def _has_honorific(name: str) -> bool:
    said = words_of(name)
    return len(said) > 1 and said[0] in words.HONORIFIC


def details_in(table: RosterTable, columns: NameColumns) -> dict[int, Details]:
    """By row number, what says who someone is, and not when or where in the list they came."""
    kinds = [holds(table.headings[at]) for at in table.columns]
    details: dict[int, Details] = {row.number: {} for row in table.rows}
    for at, kind in enumerate(kinds):
        values = [value.rstrip(".)") for value in table.values(at)]
        counts_up = values == [str(number + 1) for number in range(len(values))]
        # A form numbers its answers under "ID".
        is_order = counts_up and (kind in (Holds.NUMBER, None) or Holds.TIME in kinds)
        for row in table.rows:
            cell, own = row[at].casefold(), details[row.number]
            if address := words.EMAIL.search(cell):
                own.setdefault("@", address[0])
            if at in columns:  # Tom Reed (20417)
                cell = "".join(names.ID.findall(NUMBERING.sub("", cell)))
            if cell and not (is_order or kind is Holds.TIME or re.search(r"\d:\d\d", cell)):
                own[table.headings[at].casefold() or str(at)] = cell
    return details


def is_one_learner(ours: Details, theirs: Details) -> bool:
    """Ids decide before addresses, since an address may be a parent's or a teacher's."""
    same = {key: ours[key] == theirs[key] for key in ours.keys() & theirs.keys()}
    ids = [same[key] for key in same if holds(key) is Holds.IDENTITY]
    return any(ids) if ids else same.get("@", all(same.values()))
