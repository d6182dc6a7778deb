"""Which of a table's columns hold the names."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from string import ascii_lowercase

from dicekit.classroom.roster import names
from dicekit.classroom.roster.headings import FAMILY_FIRST, NAMES, PREFERRED, Holds, holds
from dicekit.classroom.roster.names import EAST_ASIAN, as_said, bare
from dicekit.classroom.roster.tables import ROLES, RosterTable, Row
from dicekit.classroom.roster.words import PARTICLE, squashed, words_of
from dicekit.language import commas, sentences, tr

Part = list[int]  # the columns that can give one part of a name: the first that is filled does
_NOT_CLEAR = tr("It is not clear which column has the names.")
_BETWEEN = re.compile(r"[,+\u060c\u3001\uff0c]")  # two columns that are asked for


class Unclear(ValueError):
    """The name column cannot be told."""


@dataclass(frozen=True)
class NameColumns:
    parts: list[Part]
    doubt: str = ""
    surname: list[Part] = field(default_factory=list)  # if the headings say which that is
    surname_first: bool = False

    def __contains__(self, at: int) -> bool:
        return any(at in part for part in self.parts + self.surname)

    def lacks_half(self, row: Row) -> bool:
        halves = [half for half in (self.parts, self.surname) if half]
        return not all(any(row[at] for part in half for at in part) for half in halves)

    def name_in(self, row: Row) -> str:
        halves = [
            " ".join(next((as_said(bare(row[at])) for at in part if row[at]), "") for part in half)
            for half in (self.parts, self.surname)
        ]
        turned = self.surname_first or all(EAST_ASIAN.match(half.strip()) for half in halves)
        return " ".join(" ".join(reversed(halves) if turned else halves).split())


def name_columns(table: RosterTable, column: str | None) -> NameColumns:
    if column:
        return NameColumns([[at] for at in _asked_for(table, column)])
    return _by_heading(table) or _guessed(table, _by_content(table))


def _guessed(table: RosterTable, guess: list[int]) -> NameColumns:
    guess = sorted(guess, key=lambda at: _share(table, at, _surname_signs))
    first, *second = (_called(table, at) for at in guess)
    which = tr("{first} and then {second}", first=first, second=second[0]) if second else first
    doubt = tr(
        "No heading says which column has the names, so they were read from {columns}.",
        columns=which,
    )
    return NameColumns([[at] for at in guess], doubt if len(_used(table)) > 1 else "")


def _used(table: RosterTable) -> list[int]:
    return [at for at in table.columns if table.headings[at] or table.values(at)]


def _called(table: RosterTable, at: int) -> str:
    heading = table.headings[at][:40]
    if heading and "@" not in heading:
        return tr('column {number} ("{heading}")', number=at + 1, heading=heading)
    return tr("column {number}", number=at + 1)


def _unclear(table: RosterTable, cause: str = _NOT_CLEAR) -> Unclear:
    listed = commas(_called(table, at) for at in _used(table)[:30])
    advice = tr("There is {columns}. Choose the column by its heading or number.", columns=listed)
    return Unclear(sentences(cause, advice))


def _asked_for(table: RosterTable, column: str) -> list[int]:
    places = {str(at + 1): at for at in table.columns}
    places |= zip(ascii_lowercase, table.columns, strict=False)
    places |= {table.headings[at].casefold(): at for at in reversed(table.columns)}
    asked = names.tidied(column).casefold()
    keys = [asked] if asked in places else [key.strip() for key in _BETWEEN.split(asked)]
    if not all(key and key in places for key in keys):
        raise _unclear(table, tr('No column is called "{heading}".', heading=column[:40]))
    if any(holds(table.headings[places[key]]) in (Holds.PRIVATE, Holds.IDENTITY) for key in keys):
        raise _unclear(table, tr("E-mail addresses, ids and passwords are not read as names."))
    return [places[key] for key in keys]


def _by_heading(table: RosterTable) -> NameColumns | None:
    """Two halves beat a full name. "Name" fills a half that is missing or only a preferred one."""
    first, last, full, name, nickname, learner = (_headed(table, kind) for kind in NAMES)
    given, family = first, last
    if not (name and _is_whole_beside(table, name[0], first + last)):
        if first and all(_rank(table, at) < 0 for at in last):  # Prénom, Nom and Nom d'usage
            family = last + name
        elif last and all(_rank(table, at) < 0 for at in first):  # Nombre and Apellidos
            given = first + (name or ([] if full else nickname))
    with_full_name = [row for row in table.rows if full and row[full[0]]]
    if given and family and all(any(row[at] for at in given) for row in with_full_name):
        prefix, second = (_headed(table, kind) for kind in (Holds.PREFIX, Holds.SECOND_LAST))
        turned = not FAMILY_FIRST.isdisjoint(words_of(table.headings[family[0]]))
        surname = [prefix, _part(table, family), second]
        return NameColumns([_part(table, given)], surname=surname, surname_first=turned)
    if full:
        return NameColumns([_part(table, full) + name])
    whole = [at for at in learner if _share(table, at, _is_whole_name) > 1 / 2]
    alone = name + whole or learner or first or last or nickname
    return _checked(table, _part(table, alone)) if alone else None


def _checked(table: RosterTable, part: Part) -> NameColumns:
    """One familiar heading is not trusted while an unknown one may stand over the real names."""
    at = part[0]
    rivals = [other for other in _capitalised(table) if not holds(table.headings[other])]
    is_half = holds(table.headings[at]) in (Holds.FIRST, Holds.LAST)
    is_whole = not is_half and _share(table, at, _is_whole_name) >= 1 / 2
    is_merged = not table.headings[at + 1] and at + 1 in _likely(table)  # one heading over two
    if is_merged and not is_whole:
        return _guessed(table, [at, at + 1])
    if is_whole or not (is_half or rivals):
        return NameColumns([part])
    if rivals and not _share(table, at, _has_first_name) > 1 / 3:
        raise _unclear(table)
    doubt = tr("Only half of each name was found, in {column}.", column=_called(table, at))
    return NameColumns([part], doubt if len(table.columns) > 1 else "")


def _headed(table: RosterTable, kind: Holds) -> list[int]:
    """The columns with such a heading, unless they are empty or plainly hold something else."""
    fits = names.looks_like_name if kind is Holds.LEARNER else names.could_be_name
    found = [at for at in table.columns if holds(table.headings[at]) is kind]
    found = [at for at in found if any(fits(bare(cell)) for cell in table.values(at))]
    if not found or kind not in (Holds.NAME, Holds.FULL, Holds.LEARNER):
        return found
    better = _capitalised(table)
    # One value throughout is the club's name, unless it is a surname beside first names.
    if any(holds(table.headings[at]) is not Holds.FIRST for at in better):
        found = [at for at in found if len(cells := table.values(at)) < 3 or len(set(cells)) > 1]
    return [at for at in found if not better or _share(table, at, _is_login) <= 1 / 2]


def _is_whole_beside(table: RosterTable, name: int, halves: list[int]) -> bool:
    """Whether "Name" holds whole names, although another column holds half of one."""
    if all(_rank(table, at) < 0 for at in halves):
        return _share(table, name, _is_whole_name) > 1 / 2
    rows = [row for row in table.rows if row[name] and row[halves[0]]]
    inside = sum(set(words_of(row[halves[0]])) < set(words_of(row[name])) for row in rows)
    return inside > len(rows) / 2


def _rank(table: RosterTable, at: int) -> int:
    """What a learner is called in class comes first, and their legal name last."""
    said = words_of(table.headings[at])
    return ("legal" in said) - bool(PREFERRED.intersection(said))


def _part(table: RosterTable, columns: list[int]) -> Part:
    """The columns in order of preference. "Pupil's name" or "Your name" beats a bare "Name"."""
    own = Holds.LEARNER.value | {"your"}
    said = {at: words_of(table.headings[at]) for at in columns}
    if owned := [at for at in columns if said[at][1:] and own.intersection(said[at])]:
        columns = [at for at in columns if at in owned or _rank(table, at) < 0]
    readings = {(_rank(table, at), *map(as_said, table.values(at))) for at in columns}
    if len(readings) > len({_rank(table, at) for at in columns}):
        raise _unclear(table, tr("More than one column could have the names."))
    return sorted(columns, key=lambda at: _rank(table, at))


def _by_content(table: RosterTable) -> list[int]:
    used, likely, unheaded = _used(table), _likely(table), not table.headings.cells
    if len(used) == 1 and unheaded:
        return used
    whole = [at for at in likely if _share(table, at, _is_whole_name) >= 2 / 3]
    named = [at for at in likely if _share(table, at, _has_first_name)]
    if len(likely) == 1 and (whole or named or unheaded):
        return likely
    if len(whole) == 1 and whole == named:
        return whole
    is_pair = len(likely) == 2 and unheaded and len(whole) < 2
    if is_pair and (named or _capitalised(table) == [likely[0], likely[0] + 1]):
        return likely
    raise _unclear(table)


def _likely(table: RosterTable) -> list[int]:
    """Classes, roles and houses repeat, and a column of remarks is mostly empty."""
    return [
        at
        for at in table.columns
        if holds(table.headings[at]) in (None, *NAMES)
        and len(values := table.values(at)) >= min(len(table.rows), 200) / 2
        and len(set(values)) > len(values) / 2
        and _share(table, at, _is_name) > 1 / 2
    ]


def _capitalised(table: RosterTable) -> list[int]:
    likely = _likely(table)
    return [at for at in likely if _share(table, at, lambda c: c.islower() or _is_login(c)) < 1 / 2]


def _share(table: RosterTable, at: int, test: Callable[[str], int]) -> float:
    values = table.values(at)
    return sum(map(test, values)) / len(values)


def _is_name(cell: str) -> bool:
    is_code = re.search(r"^\d\S*[/.-]\d|^\S*\d\S*$|^[!-~]$", cell)  # a date, an id or one letter
    return names.looks_like_name(cell) and squashed(cell) not in ROLES and not is_code


def _is_login(cell: str) -> bool:
    """One word that is not written as a name is: LindMaj, mlind or ml7, but not McDonald."""
    cell = re.sub("^(Ma?c|[DL][aeiu]|Van)(?=[A-Z])", "", cell)
    return " " not in cell and (cell not in (cell.title(), cell.upper()) or cell[-1:].isdigit())


def _is_whole_name(cell: str) -> bool:
    capitalised = sum(not word.islower() for word in bare(cell).split())
    return capitalised > 1 or len(EAST_ASIAN.findall(cell)) > 2


def _has_first_name(cell: str) -> bool:
    return names.starts_with_first_name(as_said(cell))


def _surname_signs(cell: str) -> int:
    return (cell.isupper() or not PARTICLE.isdisjoint(words_of(cell)[:1])) - _has_first_name(cell)
