"""The columns by which a gradebook could know a learner."""

import re
from collections.abc import Callable, Sequence

from dicekit.classroom.roster import words
from dicekit.classroom.roster.headings import Holds, holds
from dicekit.classroom.roster.tables import RosterTable
from dicekit.classroom.roster.words import squashed, vocabulary, words_of
from dicekit.language import tr

Ids = dict[str, str]  # one learner's, by heading

CANVAS_ID = "Canvas ID"
# A formula starts with a sign, and needs brackets or quotation marks to do anything.
_SAFE = re.compile(r"[^\W_][\w.@+'-]{0,99}")
_ADDRESS = re.compile(r"[^\s@]+@[^\s@.]+(?:\.[^\s@.]+)*\.[^\W\d_]{2,}")
_DATE = re.compile(
    r"(?:\d{4}([./-])\d\d?\1\d\d?|\d\d?([./-])(?:\d\d?|[A-Za-z]{3})\2(?:\d\d){1,2})(?:[ T].*)?"
)
_PHONE = re.compile(r"\+[\d ().-]{7,}|\(?\d{3}\)?[ .-]\d{3}[ .-]\d{4}")
# One of these anywhere in a heading is enough.
_ID_WORDS = vocabulary("""id uid guid uuid sid netid userid username identifier identifiant
    identificador identificativo kennung benutzername anmeldename användarnamn brugernavn
    brukernavn käyttäjätunnus matricule matrikelnummer schülernummer studentnummer 学号 学籍番号
    학번 学籍号 المعرف""")
_ID_HEADINGS = vocabulary("""user account accountname acct snum loginname logon logonname
    userprincipalname candidatenumber candidateno rollnumber rollno registrationnumber
    nomdutilisateur nombredeusuario nomedeusuário nomeutente""")
_MAIL_WORDS = vocabulary(
    "email mail courriel correo emailadresse emailadres epost 邮箱 电子邮箱 电子邮件"
)
_MAIL_WORDS |= vocabulary("البريد بريد")
_SECRET = (Holds.PRIVATE.value - _MAIL_WORDS) | vocabulary("""passwords passcode passphrase pass pw
    pwd secret token mobile cell tel telephone handy teléfono telefono sms""")
# Whose id or address it is, when it is not the learner's.
_OTHERS = words.STAFF | vocabulary("""parents guardians mother father carer contact emergency
    eltern family household class course section group team meeting response submission
    assignment quiz org 家长邮箱 ولي""")


def ids_in(table: RosterTable, rows_before: int) -> dict[int, Ids]:
    """By row number, its ids. A count of rows may go on from the `rows_before` this table."""
    canvas = _canvas_column(table)
    labels: dict[str, int] = {}
    for at in table.columns:
        if at == canvas or _identifies(table, at, rows_before):
            label = CANVAS_ID if at == canvas else _label(table, at)
            labels[f"{label} (column {at + 1})" if label in labels else label] = at
    return {
        row.number: {label: _safe(row[at]) for label, at in labels.items()} for row in table.rows
    }


def by_column(learners: Sequence[Ids]) -> dict[str, tuple[str, ...]]:
    """Each column in which somebody has a value, with a place for everybody."""
    labels = dict.fromkeys(label for ids in learners for label in ids)
    filled = {label for ids in learners for label, value in ids.items() if value}
    return {one: tuple(ids.get(one, "") for ids in learners) for one in labels if one in filled}


def shown_heading(label: str) -> str:
    """A column's label is stored in English. This translates the words that dicekit put in it."""
    if found := re.fullmatch(r"(.+) \(column (\d+)\)", label):
        return tr("{heading} (column {number})", heading=found[1], number=found[2])
    if found := re.fullmatch(r"Column (\d+)", label):
        return tr("Column {number}", number=found[1])
    return tr("Canvas ID") if label == CANVAS_ID else label


def _safe(cell: str) -> str:
    return cell if _SAFE.fullmatch(cell) else ""


def _label(table: RosterTable, at: int) -> str:
    """A heading is shown and may be written to a file, so it is never an address or a formula."""
    heading = table.headings[at]
    return heading if heading[:1].isalnum() and "@" not in heading else f"Column {at + 1}"


def _canvas_column(table: RosterTable) -> int | None:
    said = [cell.casefold() for cell in table.headings.filled]
    is_canvas = said[:2] == ["student", "id"] and "section" in said
    return table.headings.cells.index(table.headings.filled[1]) if is_canvas else None


def _identifies(table: RosterTable, at: int, rows_before: int) -> bool:
    heading, values = table.headings[at], table.values(at)
    said = () if "@" in heading else words_of(heading)
    is_of_others = _OTHERS.intersection(said) and Holds.LEARNER.value.isdisjoint(said[-2:])
    if not values or _SECRET.intersection(said) or is_of_others:
        return False
    if len(values) > 1 and len(set(values)) == 1:  # the school's, or the teacher's
        return False
    if _mostly(values, _ADDRESS.fullmatch):
        return True
    if not _means_id(heading) or _mostly(values, _DATE.fullmatch):
        return False
    return not _mostly(values, _PHONE.fullmatch) and not _counts_rows(table, at, rows_before)


def _means_id(heading: str) -> bool:
    has_word = not _ID_WORDS.isdisjoint(words_of(heading))
    return has_word or holds(heading) is Holds.IDENTITY or squashed(heading) in _ID_HEADINGS


def _mostly(values: Sequence[str], test: Callable[[str], object]) -> bool:
    return sum(bool(test(value)) for value in values) > len(values) / 2


def _counts_rows(table: RosterTable, at: int, rows_before: int) -> bool:
    """Whether it is 1, 2, 3, even if the list was sorted afterwards. 001 is written as an id."""
    cells = [row[at].rstrip(".)") for row in table.rows]
    numbers = sorted(int(cell) for cell in cells if re.fullmatch("0|[1-9][0-9]{0,4}", cell))
    if len(numbers) < len(table.values(at)):
        return False
    # A form numbers its answers under "ID", and deleting some leaves gaps.
    is_form = any(holds(heading) is Holds.TIME for heading in table.headings.cells)
    if is_form and squashed(table.headings[at]) == "id" and numbers[-1] <= 2 * len(numbers):
        return True
    starts = (0, 1, rows_before + 1)
    return any(numbers == [*range(start, start + len(numbers))] for start in starts)
