import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from dicekit.classroom.database import CLASS_VARIABLE, FORMAT, ClassDatabase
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
    assert database.arrive("ana") == "Ana"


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
        assert (reader.roster(), reader.present()) == (["Zed", "Ana"], ["Ben"])
        assert (reader.setting("lesson"), reader.setting("unset")) == ("01-pips", "")
        assert len({*versions, reader.version()}) == 5


def test_clearing_erases_the_bytes_and_an_open_lesson_cannot_write_them_back(database, path):
    def on_disk():
        return b"".join(file.read_bytes() for file in path.parent.iterdir())

    with closing(ClassDatabase(path)) as kernels:
        database.set_roster(["Quentin"] * 2000)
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
    assert database.present() == ["Quentin"]


def test_the_first_format_still_opens(tmp_path):
    with closing(ClassDatabase(shutil.copy(VERSION_1, tmp_path))) as database:
        assert (database.roster(), database.present()) == (["Ana", "李雷"], ["李雷"])
        faces = database.work("07-fair-dice")["李雷"]["faces"]
        assert faces.value["counts"] == [1, 2, 3, 4, 5, 6]
        assert database.setting("code") == "CDFGHJ"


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
