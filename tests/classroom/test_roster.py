"""The names that are read from ordinary class lists."""

import re
from pathlib import Path

import pytest

from dicekit.classroom.roster import Roster, read_roster, told_apart
from dicekit.game.players import checked_players

FIXTURES = Path(__file__).parents[1] / "fixtures" / "rosters"
CLASS = ("Maëlle Lefèvre", "Tom D'Arcy", "Iñigo de la Peña", "Tom Adeyemi")
TWO = ("Maja Lind", "Tom Reed")


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("[a-z]*")), ids=lambda path: path.name)
def test_each_kind_of_file_gives_the_class_and_nothing_private(path):
    roster = read_roster(path.read_bytes())
    assert roster.names == CLASS
    assert read_roster(memoryview(path.read_bytes())) == roster  # as an upload button gives it
    assert not [word for word in ("@", "made-up", "977") if word in repr(roster)]


@pytest.mark.parametrize("delimiter", [",", ";", "\t", "|", ", "])
@pytest.mark.parametrize(
    ("first", "last"),
    [
        ("FIRST_NAME", "LAST_NAME"),
        ("givenName", "familyName"),
        ("Name", "Surname"),
        ("Pupil's first name", "Pupil's last name"),
        ("Preferred Forename", "Legal Surname"),
        ("Vorname", "Name"),
        ("Prénom de l'élève", "Nom de famille"),
        ("Nombre", "Apellido(s)"),
        ("Nome", "Cognome"),
        ("Nome", "Sobrenome"),
        ("Voornaam", "Achternaam"),
        ("Imię", "Nazwisko"),
        ("Förnamn", "Efternamn"),
        ("Имя", "Фамилия"),
    ],
)
def test_two_headed_columns_in_either_order(first, last, delimiter):
    rows = [(first, last), ("Maja", "Lind"), ("Tom", "Reed")]
    for step in (1, -1):
        assert read_roster("\n".join(delimiter.join(row[::step]) for row in rows)).names == TWO


@pytest.mark.parametrize(
    "text",
    [
        "1) Maja Lind\n2) Tom Reed",
        "1.\tMaja Lind\n2.\tTom Reed",
        "• Maja  Lind\r- Tom\xa0Reed\u200b",
        "Lind, Maja\nReed, Tom",
        "Lind, Maja\nTom Reed",
        "Name\nLind, Maja\nReed, Tom",
        "Name,Email\nLind, Maja,m@example.org\nReed, Tom,t@example.org",
        "Last, First;Class\nLind, Maja;8C\nReed, Tom;8C",
        "Maja Lind, Tom Reed",
        "Maja, Lind\nTom, Reed",
        "1. Maja Lind 2. Tom Reed",
        "Students\nWer,Punkte\nMaja Lind,3\nTom Reed,4",
        '\ufeff"Name","Age"\n"Maja Lind","9"\n"Tom Reed","9"',
        "Dice club\n1. Maja Lind\n2. Tom Reed",
        "Group 1\nMaja Lind\nGroup 2\nTom Reed",
        "Name,,Class\nLind,Maja,8C\nReed,Tom,8C",
        "Full name,First name,Surname\nMaja Lind,Maja,Lind\nTom Reed,,",
        "Lind,\xa0Maja\nReed, Tom",
        "**Maja Lind**\n<b>Tom Reed</b>&nbsp;",
        "Name,Age,Pet,Row\nMaja Lind,9,cat,a\n\n2. Latecomers,,,b\nName,Age,Pet,Row\nTom Reed,9,,",
        "Maja Lind <m@example.org>; Tom Reed <t@example.org>",
        "Maja Lind (20417)\nTom Reed (20418)",
        "Maja,Lind\nTom,Reed",
        "Lind\tMaja\t8C\nReed\tTom\t8C",
        "s1,Maja Lind,student\ns2,Tom Reed,student\nt1,Hilda Quist,teacher",
        "Maja Lind,Red\nTom Reed,Blue",
        "sep=;\nName;Age\nMaja Lind;9\nTom Reed;9",
        "Science 8\nMaja Lind\nTom Reed\nTotal: 2",
        "Mrs Quist\nMaja Lind\nTom Reed\nHilda Berg (teacher)",
        "Students:\nMaja Lind\nTom Reed\n\nTeachers:\nHilda Quist",
        "Teachers\nHilda Quist\n\nStudents\nMaja Lind\nTom Reed",
        "Teacher,Hilda Quist\nClass,8C\nName,Score\nMaja Lind,1\nTom Reed,2\nAverage,1.5",
        "Name,Age\nMaja Lind,9\nPage 1 of 2\nName,Age\nTom Reed,9\n\nHillside Academy",
        "Parent name,Child's name\nEva Lind,Maja Lind\nJon Reed,Tom Reed",
        "First name,Name\nMaja,Maja Lind\nTom,Tom Reed",
        "Student,Student name\ns1,Maja Lind\ns2,Tom Reed",
        "Schülername;Klasse\nMaja Lind;8C\nTom Reed;8C",
        "Name (first and last)\nMaja Lind\nTom Reed",
        "Wer,Punktzahl\nMaja Lind,3\nTom Reed,4",
        "ID,Start time,Name,Your name\n1,9:00,,Maja Lind\n2,9:01,,Tom Reed\n3,9:05,,maja lind",
        "Surname   Forename\nLind      Maja\nReed      Tom",
        "| Name | Age |\n|---|---|\n| Maja Lind | 9 |\n| Tom Reed | 9 |",
        'Name,Remark\nMaja Lind,"two\nlines"\nTom Reed,',
        "<table><tr><th>Name<tr><td><b>Maja</b>&nbsp;Lind<tr><td>Tom Reed</table>",
    ],
)
def test_lists_of_many_shapes(text):
    assert read_roster(text).names == TWO


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Maja", ["Maja"]),
        ("Tom\nIme\nNan\nTa\nRuby Grade", ["Tom", "Ime", "Nan", "Ta", "Ruby Grade"]),
        ("Dice club\n\nMaja\nTom\nPer", ["Maja", "Tom", "Per"]),
        ("Group 1\nGroup 2", ["Group 1", "Group 2"]),
        ("Maja Lind 8C\nTom Reed 8D", ["Maja Lind 8C", "Tom Reed 8D"]),
        ("Tom O’Shea\nTom O'Shea", ["Tom O'Shea"]),
        ("Maja, Tom, Per", ["Maja", "Tom", "Per"]),
        ("Player 1\nPlayer 2", ["Player 1", "Player 2"]),
        ("Tom R.\nJ. Lind\n李明", ["Tom R.", "J. Lind", "李明"]),
        ("Lind, Per, Jr.\nReed, Tom", ["Per Lind Jr.", "Tom Reed"]),
        ("First,Last\nTom,Last\nIme,Child\nSukarno,", ["Tom Last", "Ime Child", "Sukarno"]),
        ("Name,Age\nIme,9\nChild,9\nTom,9", ["Ime", "Child", "Tom"]),
        ("Roepnaam;Tussenvoegsel;Achternaam\nJan;de;Wit\nEva;;Bos", ["Jan de Wit", "Eva Bos"]),
        ("Primer apellido;Segundo apellido;Nombre\nGil;Paz;Eva", ["Eva Gil Paz"]),
        ("Gil Paz, Eva María\nRey Sol, José Luis", ["Eva María Gil Paz", "José Luis Rey Sol"]),
    ],
)
def test_unusual_names_are_kept(text, names):
    assert list(read_roster(text).names) == names


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        *[(encoding, CLASS) for encoding in ("cp1252", "mac_roman", "cp850")],
        ("cp1252", ("Søren Bækgaard", "Tom Shea", "João Conceição", "Jürgen Weiß")),
        ("cp1250", ("Łukasz Wiśniewski", "Małgorzata Żak")),
        ("cp1250", ("Jiří Dvořák", "Tomáš Černý")),
        ("cp1254", ("Ayşe Doğan", "Çağla Şahin")),
        ("cp1251", ("Иван Петров", "Мария Соколова")),
        ("cp1253", ("Γιώργος Παπάς", "Ελένη Νικολάου")),
    ],
)
def test_a_guessed_encoding_is_named_and_the_right_one_can_be_given(encoding, names):
    content = "\r\n".join(names).encode(encoding)
    guessed = read_roster(content)
    assert f"not Unicode, and was read as {guessed.guessed_encoding}." in guessed.skipped[0]
    assert guessed.names == tuple(content.decode(guessed.guessed_encoding).split("\r\n"))
    assert read_roster(content, encoding=encoding) == Roster(names)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_unicode_is_read_with_no_remark(encoding):
    content = "\r\n".join(['"Name"', *CLASS]).encode(encoding)
    assert read_roster(content) == read_roster(content, encoding=encoding) == Roster(CLASS)


def test_an_accent_far_down_a_file_decides_its_encoding():
    content = ("Name,Note\n" + f"Tom Reed,{'x' * 250}\n" * 1000 + "Zoë Roux,").encode()
    assert read_roster(content).names == ("Tom Reed", "Zoë Roux")


@pytest.mark.parametrize("encoding", ["klingon", "hex", "idna", "utf\0"])
def test_an_unknown_encoding_gets_a_sentence(encoding):
    with pytest.raises(ValueError, match="No encoding is called"):
        read_roster(b"Tom Reed", encoding=encoding)


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("Tom Reed\ntom  reed", 1),
        ("Tom Reed (20417)\nTom Reed (20418)", 2),
        ("No.,Name\n1,Tom Reed\n2,Tom Reed", 1),
        ("Name,Class\nTom Reed,8C\nTom Reed,8D", 2),
        ("ID,Name\n1,Tom Reed\n2,Tom Reed", 2),
        ("ID,Name,Course\n71,Tom Reed,Art\n71,Tom Reed,Music", 1),
        ("Name,Email\nTom Reed,a@example.org\nTom Reed,b@example.org", 2),
        ("Name,Email,Pet\nTom Reed,a@example.org,cat\nTom Reed,A@example.org,dog", 1),
        ("Zeitstempel,Name\n2.3.2026 08:10,Tom Reed\n2.3.2026 08:15,Tom Reed", 1),
    ],
)
def test_namesakes_stay_two_and_a_repeat_is_one(text, count):
    roster = read_roster(text)
    assert roster.names == ("Tom Reed",) * count
    assert len(roster.skipped) == 1


def test_what_was_skipped_is_said():
    assert read_roster((FIXTURES / "gradebook.csv").read_bytes()).skipped == (
        'Skipped row 2 ("Points Possible"): it is not a name.',
        'Skipped row 7 ("Test Student"): a test account.',
    )
    assert 'sheet "Notes"' in read_roster((FIXTURES / "sheets.ods").read_bytes()).skipped[0]


def test_a_guess_is_said():
    assert "column 2 and then column 1" in read_roster("Lind,Maja\nReed,Tom").skipped[0]


@pytest.mark.parametrize("name", ["Maëlle Roux", "Łukasz Nowak", "Émile Roy", "Иван", "李雷"])
def test_a_name_that_was_spoilt_before_the_file_was_saved_is_pointed_out(name):
    garbled, lost = name.encode().decode("cp1252", "replace"), name.encode("ascii", "replace")
    for spoilt in (garbled.encode(), lost):
        (remark,) = read_roster(b"Name\nTom Reed\n" + spoilt).skipped
        assert re.search("lost or garbled|row 3: it has no name", remark)


def test_sound_accents_are_not_called_spoilt():
    assert read_roster("JOÃO SÁ\nTOMÁŠ ČERNÝ\nÅsa Öberg\nZoë D’Arcy\nÄnne Weiß").skipped == ()


def test_an_unclear_column_is_named_and_can_be_chosen():
    text = "Driver,Rider,Laps\nEva Lind,Maja Lind,3\nJohn Reed,Tom Reed,4"
    with pytest.raises(ValueError, match=r'column 1 \("Driver"\), column 2 \("Rider"\)'):
        read_roster(text)
    assert {read_roster(text, column).names for column in ("rider", "2", "B")} == {TWO}
    assert read_roster("Lind,Maja,Red\nReed,Tom,Blue", "2,1").names == TWO
    with pytest.raises(ValueError, match='No column is called "Pilot"'):
        read_roster(text, "Pilot")


@pytest.mark.parametrize(
    "text",
    [
        "Boys\tGirls\nTom Reed\tEva Bos\nPer Ek\tMaja Lind",
        "treed,otter\nmlind,heron",
        "Maja, Tom, Eva\nPer, Jo, Ann",
    ],
)
def test_columns_that_are_not_halves_of_a_name_are_not_joined(text):
    with pytest.raises(ValueError, match="not clear which column"):
        read_roster(text)


def test_private_columns_are_never_shown():
    with pytest.raises(ValueError, match="not read as names"):
        read_roster("Name,Password\nTom,otter", "Password")
    with pytest.raises(ValueError, match="not clear") as refusal:
        read_roster("username,password\ntreed,otter\nmlind,heron")
    assert "otter" not in str(refusal.value)


def test_told_apart_numbers_only_the_repeats():
    assert told_apart(["Tom", "Eva", "TOM", "Tom (2)"]) == ["Tom", "Eva", "TOM (3)", "Tom (2)"]
    assert len(checked_players(told_apart(["x" * 100] * 12), 1)) == 12
