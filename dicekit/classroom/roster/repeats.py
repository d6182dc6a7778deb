"""One learner listed twice, or two learners with one name?"""

import re
from dataclasses import dataclass

from dicekit.classroom.roster.headings import Holds, holds
from dicekit.classroom.roster.names import EMAIL, ID
from dicekit.classroom.roster.tables import Row, Table

_CLOCK = re.compile(r"\d:\d\d")


@dataclass(frozen=True)
class Details:
    """A row's other cells by heading. They are compared, and never leave the reader."""

    own: frozenset[tuple[str, str]]  # addresses and ids
    other: frozenset[tuple[str, str]]

    def could_be(self, them: "Details") -> bool:
        if _shared(self.own, them.own):
            return bool(self.own & them.own)
        return len(_shared(self.other, them.other)) == len(self.other & them.other)


def _shared(ours: frozenset[tuple[str, str]], theirs: frozenset[tuple[str, str]]) -> set[str]:
    return {heading for heading, _ in ours} & {heading for heading, _ in theirs}


def telling_columns(table: Table, name_columns: list[int]) -> list[int]:
    """The columns that say who someone is, and not when or where in the list they came."""
    kinds = [holds(table.heading(at)) for at in range(table.width)]
    return [
        at
        for at, kind in enumerate(kinds)
        if at not in name_columns
        and kind is not Holds.TIME
        # A form numbers its answers under "ID".
        and not (_counts_up(table, at) and (kind in (Holds.NUMBER, None) or Holds.TIME in kinds))
    ]


def _counts_up(table: Table, at: int) -> bool:
    values = [value.rstrip(".)") for value in table.values(at)]
    return values == [str(number + 1) for number in range(len(values))]


def details_of(table: Table, row: Row, columns: list[int], name_column: int) -> Details:
    addresses = EMAIL.findall(" ".join(row.cells).casefold())
    own, other = {("@", address) for address in addresses[:1]}, set()
    other |= {
        ("beside the name", code) for code in ID.findall(row[name_column])[-1:] if code[-1] != "."
    }
    for at in columns:
        heading = table.heading(at)
        if row[at] and not _CLOCK.search(row[at]):
            cell = (heading.casefold() or str(at), row[at].casefold())
            (own if holds(heading) is Holds.IDENTITY else other).add(cell)
    if any(heading != "@" for heading, _ in own):
        # Ids decide, since an address may be a parent's or a teacher's.
        other |= {cell for cell in own if cell[0] == "@"}
        own -= other
    return Details(frozenset(own), frozenset(other))
