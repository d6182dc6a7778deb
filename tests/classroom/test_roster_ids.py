"""The ids that a class list gives for a gradebook."""

import io
import zipfile
from pathlib import Path

import pytest

from dicekit.classroom.roster import Roster, read_roster

FIXTURES = Path(__file__).parents[1] / "fixtures" / "rosters"
NAMES = ("Maja Lind", "Tom Reed", "Kit Osei")
MAIL = ("Maja.Lind@example.org", "t+7b@example.org", "o'sei@example.org")


def ids_under(heading, values):
    rows = [f"{name}\t{value}" for name, value in zip(NAMES, values, strict=True)]
    roster = read_roster("\n".join([f"Name\t{heading}", *rows]))
    assert roster.names == NAMES
    return roster.ids


@pytest.mark.parametrize(
    "heading",
    [
        *("ID", "Student ID", "SIS User ID", "sourcedId", "Username", "User name", "ID-Nummer"),
        *("Student number", "Identifiant unique*", "Participant ID (UPN)", "NetID", "学籍番号"),
    ],
)
def test_ids_are_kept_as_written(heading):
    assert ids_under(heading, ["00417", "", "kOsei_2"]) == {heading: ("00417", "", "kOsei_2")}


def test_addresses_need_no_heading():
    assert ids_under("Where to write", MAIL) == {"Where to write": MAIL}
    assert ids_under("=1+1", MAIL) == {"Column 2": MAIL}
    rows = (f"{name},{address}" for name, address in zip(NAMES, MAIL, strict=True))
    assert read_roster("\n".join(rows)).ids == {"Column 2": MAIL}


@pytest.mark.parametrize(
    ("heading", "values"),
    [
        ("Password", MAIL),
        ("Login (password)", ["a1", "b2", "c3"]),
        ("ID PIN", ["4417", "9021", "3380"]),
        ("Phone ID", ["07700900001", "07700900002", "07700900003"]),
        ("Login", ["555-010-0001", "555-010-0002", "555-010-0003"]),
        ("Login", ["2026-12-01", "2026-12-02", "2026-12-03"]),
        ("ID", ["03.02.2013", "14.05.2013", "21.11.2012"]),
        ("ID", ["1", "2", "3"]),
        ("Student number", ["3", "1", "2"]),
        ("Score", ["17", "20", "11"]),
        ("Parent email", MAIL),
        ("Class ID", ["7a", "7b", "7c"]),
        ("School ID", ["417"] * 3),
        ("Email", ["", "", ""]),
    ],
)
def test_other_columns_are_left_out(heading, values):
    assert ids_under(heading, values) == {}


@pytest.mark.parametrize(
    "value", ["=1+1", "+1", "-1", "@A1", "_a", "a b", "a(1)", "a;b", "a" * 101]
)
def test_a_value_that_could_be_a_formula_is_left_empty(value):
    assert ids_under("ID", ["é7", value, "a" * 100]) == {"ID": ("é7", "", "a" * 100)}


def test_a_canvas_gradebook_names_its_own_id():
    roster = read_roster("""Student,ID,SIS User ID,SIS Login ID,Section,Dice (9)
    Points Possible,,,,,10
"Lind, Maja",1,007,mlind,7B,
"Student, Test",2,,abc,7B,
"Reed, Tom",3,,TReed,7B,""")
    assert roster.ids == {
        "Canvas ID": ("1", "3"),
        "SIS User ID": ("007", ""),
        "SIS Login ID": ("mlind", "TReed"),
    }


def test_ids_stay_with_their_names_across_repeats_and_tables():
    roster = read_roster("""Name,ID,Email
Ms Varga,900,v@example.org
Tom Reed,417,
Tom Reed,418,t2@example.org
Tom Reed,417,t1@example.org

Name,Username,ID
Maja Lind,mlind,502""")
    assert roster.names == ("Tom Reed", "Tom Reed", "Maja Lind")
    assert roster.ids == {
        "ID": ("417", "418", "502"),
        "Email": ("t1@example.org", "t2@example.org", ""),
        "Username": ("", "", "mlind"),
    }


def test_a_count_of_rows_is_no_id_when_it_has_gaps_or_goes_on():
    form = "ID,Start time,Name\n1,10:02,Maja Lind\n2,10:03,Tom Reed\n4,10:05,Kit Osei"
    pages = "ID,Name\n1,Maja Lind\n2,Tom Reed\n\nID,Name\n3,Kit Osei\n4,Ana Silva"
    assert read_roster(form).ids == read_roster(pages).ids == {}


def test_two_columns_with_one_heading_are_both_given():
    ids = read_roster("Name,ID,ID\nMaja Lind,a7,b7\nTom Reed,a9,b9").ids
    assert ids == {"ID": ("a7", "a9"), "ID (column 3)": ("b7", "b9")}


def test_a_workbooks_numbers_are_whole_and_its_text_is_untouched():
    def cell(value):
        if isinstance(value, float):
            return f'<table:table-cell office:value-type="float" office:value="{value}"/>'
        return f'<table:table-cell office:value-type="string" office:string-value="{value}"/>'

    rows = [("Name", "ID"), *zip(NAMES, (20417.0, "017.0", 1e16), strict=True)]
    table = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest/>")
        book.writestr("content.xml", f'<a><table:table table:name="7B">{table}</table:table></a>')
    assert read_roster(file.getvalue()).ids == {"ID": ("20417", "017.0", str(10**16))}


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("[a-z]*")), ids=lambda path: path.name)
def test_ids_are_not_shown_or_compared(path):
    roster = read_roster(path.read_bytes())
    plain = Roster(roster.names, roster.skipped, roster.guessed_encoding)
    assert (roster, repr(roster), hash(roster)) == (plain, repr(plain), hash(plain))
    assert all(len(values) == len(roster.names) for values in roster.ids.values())
    assert "made-up" not in repr(roster.ids)
