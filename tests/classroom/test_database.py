import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from dicekit.classroom.class_file import FORMAT
from dicekit.classroom.database import CLASS_VARIABLE, ClassDatabase
from dicekit.teaching.progress import Progress
from dicekit.teaching.progress_text import Entry
from dicekit.widgets.session import kernel_session

VERSION_1 = Path(__file__).parents[1] / "fixtures" / "classes" / "class-format-1.sqlite3"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "classes" / "7b.sqlite3"


@pytest.fixture
def database(path):
    with closing(ClassDatabase(path)) as database:
        yield database


def test_work_is_pooled_by_learner_and_part_for_one_lesson(database):
    Progress("Ana", database).put("07-fair/faces", {"counts": [1]})
    Progress(" ANA ", database).put("07-fair-dice/faces", {"counts": [2]})
    Progress("'); DROP TABLE work; --", database).put("07-fair/a/b", {})
    work = database.work("07-fair")
    assert {name: list(parts) for name, parts in work.items()} == {
        "'); DROP TABLE work; --": ["a/b"],
        "Ana": ["faces"],
    }
    assert work["Ana"]["faces"].value == {"counts": [1]}
    assert database.work("07%") == {}
    assert database.arrive("ana").name == "Ana"


def test_work_that_is_further_on_is_kept(database):
    for number, (rank, at) in enumerate([(1, 5), (1, 6), (0, 9), (1, 6)]):
        database.save("Ana", "key", Entry({"number": number}, rank, at))
    assert database.load("Ana") == ({"key": Entry({"number": 1}, 1, 6)}, "")


def test_another_reader_sees_each_change_and_no_change_for_a_read(database, path):
    with closing(ClassDatabase(path)) as reader:
        versions = [reader.version()]
        for change in (
            lambda: database.set_roster(["Zed", "Ana"]),
            lambda: database.arrive("Ben"),
            lambda: database.save("Ben", "key", Entry({})),
            lambda: database.set_setting("lesson", "01-pips"),
        ):
            change()
            versions.append(reader.version())
        database.set_setting("lesson", "01-pips")
        assert (reader.roster(), reader.learners()) == (["Zed", "Ana"], ["Ben"])
        assert (reader.setting("lesson"), reader.setting("unset")) == ("01-pips", "")
        assert len({*versions, reader.version()}) == 5


def test_clearing_erases_the_bytes_and_an_open_lesson_cannot_write_them_back(database, path):
    def on_disk():
        return b"".join(file.read_bytes() for file in path.parent.iterdir())

    with closing(ClassDatabase(path)) as kernels:
        database.set_roster([f"Quentin {number}" for number in range(2000)])
        database.set_setting("code", "CDFGHJ")
        database.set_setting("winner", "Quentin")
        progress = Progress("Quentin", kernels)
        progress.put("lesson/why", {"words": "Quentin says so"})
        assert b"Quentin" in on_disk()
        database.clear()
        progress.to_json()
        progress.put("lesson/why", {"words": "Quentin again"})
        assert "deleted" in progress.warning
        assert b"quentin" not in on_disk().lower()
    assert database.setting("code") == "CDFGHJ"
    assert not Progress("Quentin", database).warning
    assert database.learners() == ["Quentin"]


@pytest.mark.parametrize(
    "sample", sorted(VERSION_1.parent.glob("class-*.sqlite3")), ids=lambda one: one.stem
)
def test_each_format_still_opens(tmp_path, sample):
    with closing(ClassDatabase(shutil.copy(sample, tmp_path))) as database:
        assert (database.roster(), database.learners()) == (["Ana", "李雷"], ["李雷"])
        faces = database.work("07-fair-dice")["李雷"]["faces"]
        assert faces.value["counts"] == [1, 2, 3, 4, 5, 6]
        assert database.setting("code") == "CDFGHJ"


def fuller_first_format(folder):
    """The sample, with someone who is not on the list, and a name in two spellings."""
    path = shutil.copy(VERSION_1, folder)
    with closing(sqlite3.connect(path)) as sql, sql:
        sql.executemany("INSERT INTO learners VALUES (?, ?)", [("ana", "ANA"), ("zoë", "Zoë")])
        rows = [
            (who, f"01-pips/{n}", f'{{"n": {n}}}', n % 3, n)
            for who in ("ana", "zoë")
            for n in range(50)
        ]
        sql.executemany("INSERT INTO work VALUES (?, ?, ?, ?, ?)", rows)
        return path, sql.execute("SELECT * FROM work").fetchall()


def test_every_row_of_the_first_format_comes_through_the_migration(tmp_path):
    path, rows = fuller_first_format(tmp_path)
    for _ in ("migrated", "opened again"):
        with closing(ClassDatabase(path)) as database:
            members = database.members()
            assert [(one.name, one.is_listed) for one in members] == [
                ("Ana", True),
                ("李雷", True),
                ("Zoë", False),
            ]
            assert len({one.picture for one in members}) == 3
            found = {
                (one.name.lower(), key): entry
                for one in members
                for key, entry in database.load(one.name)[0].items()
            }
            assert found == {
                (who, key): Entry(json.loads(value), rank, at) for who, key, value, rank, at in rows
            }


def test_a_migration_that_fails_leaves_the_first_format_whole(tmp_path, monkeypatch):
    def full_disk():
        raise sqlite3.OperationalError("database or disk is full")

    path, rows = fuller_first_format(tmp_path)
    monkeypatch.setattr("dicekit.classroom.class_file.new_password", full_disk)
    with pytest.raises(OSError, match="full"):
        ClassDatabase(path)
    with closing(sqlite3.connect(path)) as sql:
        assert sql.execute("PRAGMA user_version").fetchone() == (1,)
        assert sql.execute("SELECT * FROM work").fetchall() == rows


def test_an_open_lesson_saves_for_its_learner_through_a_rename_and_a_merge(database):
    progress = Progress("Sam", database.for_a_session())
    database.rename(key := database.named("Sam").key, "Sam B")
    Progress("Sam", database.for_a_session())  # somebody else
    progress.put("lesson/first", {})
    database.merge(key, database.arrive("Samuel").key)
    database.merge(database.named("Samuel").key, database.arrive("Samuel Bo").key)
    progress.put("lesson/second", {})
    assert {name: [*parts] for name, parts in database.work("lesson").items()} == {
        "Samuel Bo": ["first", "second"]
    }
    assert database.member(key).name == "Samuel Bo"


def test_a_merge_keeps_the_work_that_is_further_on_and_the_place_on_the_list(database):
    database.set_roster(["Ana", "Chloe", "Di"])
    database.set_school_ids({"Chloe": "007"})
    for name, ranks in {"Chloe": (2, 1, 0), "Chloé Martin": (1, 1, 2)}.items():
        for part, rank in zip("abc", ranks, strict=True):
            database.save(name, part, Entry({"by": name}, rank, at=len(ranks) - len(name)))
    database.merge(database.named("Chloe").key, database.named("Chloé Martin").key)
    kept = [entry.value["by"] for entry in database.load("Chloé Martin")[0].values()]
    assert kept == ["Chloe", "Chloé Martin", "Chloé Martin"]
    assert database.roster() == ["Ana", "Chloé Martin", "Di"]
    assert database.named("Chloé Martin").school_id == "007"


def test_removing_erases_the_bytes_and_an_open_lesson_cannot_write_them_back(database, path):
    progress = Progress("Quentin", database.for_a_session())
    progress.put("lesson/why", {"words": "Quentin says so"})
    Progress("Ana", database).put("lesson/why", {})
    database.remove(database.named("Quentin").key)
    progress.put("lesson/why", {"words": "Quentin again"})
    assert "deleted" in progress.warning
    assert [*database.work("lesson")] == ["Ana"]
    assert b"quentin" not in b"".join(one.read_bytes() for one in path.parent.iterdir()).lower()


def spoil(path, how):
    if how == "words":
        path.write_text("This is a letter, and no database. " * 10)
    elif how == "overwritten":
        whole = path.read_bytes()
        path.write_bytes(whole[:4096] + b"\xff" * (len(whole) - 4096))
    else:
        with closing(sqlite3.connect(path)) as sql:
            sql.execute(f"PRAGMA {how}")


@pytest.mark.parametrize(
    ("how", "words"),
    [
        (f"user_version = {FORMAT + 1}", "A newer dicekit"),
        ("application_id = 7", "not a dicekit class"),
        ("words", "damaged"),
        ("overwritten", "damaged"),
    ],
)
def test_a_newer_or_damaged_file_is_refused_and_left_alone(tmp_path, how, words):
    path = Path(shutil.copy(VERSION_1, tmp_path))
    spoil(path, how)
    before = path.read_bytes()
    with pytest.raises(ValueError, match=words):
        ClassDatabase(path)
    assert path.read_bytes() == before


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such rights")
def test_only_the_teacher_can_read_the_files(database, path):
    database.arrive("Ana")
    assert {file.stat().st_mode & 0o077 for file in path.parent.iterdir()} == {0}


def test_there_is_a_live_class_only_in_its_own_kernels(path, monkeypatch):
    assert kernel_session.__wrapped__().live_class is None
    monkeypatch.setenv(CLASS_VARIABLE, str(path))
    with closing(kernel_session.__wrapped__().live_class) as database:
        assert database.path == path


def test_sqlite_is_imported_on_use():
    look = "import sys, dicekit.classroom.database; sys.exit('sqlite3' in sys.modules)"
    subprocess.run([sys.executable, "-c", look], check=True)
