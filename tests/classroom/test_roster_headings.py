"""Class lists whose headings mislead."""

import pytest

from dicekit.classroom.roster import read_roster

TWO = ("Maja Lind", "Tom Reed")


@pytest.mark.parametrize(
    "text",
    [
        "name\tlongName\tforeName\tklasse.name\nLindMaj\tLind\tMaja\t8C\nReedTom\tReed\tTom\t8C",
        "Name,Surname,Forename\nmlind,Lind,Maja\ntreed,Reed,Tom",
        "Name,Pupil\nmlind,Maja Lind\ntreed,Tom Reed",
        "Display name,Vorname,Name\nmaja.lind,Maja,Lind\ntom.reed,Tom,Reed",
        "Name,Wer\nLindMaj,Maja Lind\nReedTom,Tom Reed",
        "Name,Student\nML7,Maja Lind\nTR8,Tom Reed",
        "Name,Student\nDice Club,Maja Lind\nDice Club,Tom Reed\nDice Club,Tom Reed",
    ],
)
def test_a_familiar_heading_over_logins_or_a_club_does_not_beat_the_names(text):
    assert read_roster(text).names == TWO


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Name,Class\nmaja,8C\ntom,8D", ("maja", "tom")),
        ("Vorname;Name\nTom;McDonald\nEva;MacLeod", ("Tom McDonald", "Eva MacLeod")),
        ("Vorname;Name\nTom;DeLuca\nEva;LeBlanc", ("Tom DeLuca", "Eva LeBlanc")),
        ("Vorname;Name\nTom;Reed\nEva;Reed\nPer;Reed", ("Tom Reed", "Eva Reed", "Per Reed")),
        ("Name,Pet\nMaja Lind,Cat\nTom Reed,Dog", TWO),
    ],
)
def test_real_names_are_not_taken_for_logins(text, names):
    roster = read_roster(text)
    assert (roster.names, roster.skipped) == (names, ())


@pytest.mark.parametrize(
    "text",
    [
        "Nom de l'élève;Nom d'usage;Prénom de l'élève\nLind;;Maja\nRoy;Reed;Tom",
        "Nom de famille;Nom d’usage;Prénom;Prénom d'usage\nLind;;Marie;Maja\nRoy;Reed;Tom;",
        "First name,Preferred first name,Surname\nMaja,,Lind\nThomas,Tom,Reed",
        "Legal surname,Preferred surname,Forename\nLind,,Maja\nRoy,Reed,Tom",
        "Name,Preferred first name,Surname\nMaja,,Lind\nThomas,Tom,Reed",
        "Name,Preferred first name\nMaja Lind,\nTom Reed,Tommy",
        "Name,Display name\nMaja Lind,\nThomas Reed,Tom Reed",
    ],
)
def test_an_empty_preferred_name_gives_way_to_the_other(text):
    roster = read_roster(text)
    assert (roster.names, roster.skipped) == (TWO, ())


@pytest.mark.parametrize(
    "text",
    [
        "Premier prénom*;Deuxième prénom;Nom de famille*;Nom d’usage\nMaja;Eva;Lind;\nTom;;Reed;",
        "Erster Vorname;Zweiter Vorname;Nachname\nMaja;Eva;Lind\nTom;Per;Reed",
        "UID,LAST,PREF_NAME,SEAT\nm1,Lind,Maja,A\nt2,Reed,Tom,",
        "LAST_NM,FIRST_NM\nLind,Maja\nReed,Tom",
    ],
)
def test_numbered_and_shortened_headings(text):
    assert read_roster(text).names == TWO


@pytest.mark.parametrize(
    "text",
    [
        "Surname,GVN\nLind,Maja\nReed,Tom",
        "Name,Vn.\nLind,Maja\nReed,Tom",
        "Name,Student\nEva Lind,Maja Lind\nJon Reed,Tom Reed",
    ],
)
def test_a_familiar_heading_beside_other_names_is_unclear(text):
    with pytest.raises(ValueError, match=r"column 1 .*column 2 .*Choose the column"):
        read_roster(text)


@pytest.mark.parametrize(
    ("text", "remark"),
    [
        (
            "Name,Fam.\nMaja,Lind\nTom,Reed",
            'Only half of each name was found, in column 1 ("Name")',
        ),
        ("Surname,Known as,GVN\nLind,,Maja\nReed,Tom,Thomas", "Check Lind: half of the name"),
    ],
)
def test_half_a_name_is_said_to_be_half(text, remark):
    assert read_roster(text).skipped[0].startswith(remark)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("番号,名,姓\n1,翔太,高橋\n2,さくら,渡辺", ("高橋 翔太", "渡辺 さくら")),
        ("First name,Last name\n小明,王\nTom,Reed", ("王 小明", "Tom Reed")),
        ("성,이름\n김,민준\n박,서연", ("김 민준", "박 서연")),
        ('Student,ID\n"高橋, 翔太",7\n"Reed, Tom",8', ("高橋 翔太", "Tom Reed")),
        ("高橋\t翔太\n渡辺\tさくら", ("高橋 翔太", "渡辺 さくら")),
        ("学号,学生姓名\n1,王小明\n2,李雷", ("王小明", "李雷")),
        ("Keresztnév;Vezetéknév\nAnna;Kovács\nBence;Tóth", ("Kovács Anna", "Tóth Bence")),
    ],
)
def test_a_family_name_that_is_said_first_stays_first(text, names):
    assert read_roster(text).names == names


def test_excel_2003_xml_is_read_with_its_empty_cells_in_place():
    def row(*cells):
        each = (
            f'<Cell ss:Index="{at}"><Data ss:Type="String">{it}</Data></Cell>' for at, it in cells
        )
        return f"<Row>{''.join(each)}</Row>"

    space = "urn:schemas-microsoft-com:office:spreadsheet"
    rows = (
        row((1, "Tutor"), (2, "Name")) + row((1, "Ann Lee"), (2, "Zoë Lind")) + row((2, "Tom Reed"))
    )
    book = f'<?xml version="1.0"?><Workbook xmlns="{space}" xmlns:ss="{space}"><Table>{rows}'
    assert read_roster(f"{book}</Table></Workbook>".encode()).names == ("Zoë Lind", "Tom Reed")
    with pytest.raises(ValueError, match="damaged"):
        read_roster(book.encode())
