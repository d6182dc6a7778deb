import errno
import shutil
from pathlib import Path

import pytest

from dicekit.serving import manifest
from dicekit.serving.copying import Outcome, copy_lessons
from dicekit.serving.refusal import Refusal

FORMAT_1 = Path(__file__).parent / "fixtures" / "manifest-1.json"
LESSON = "lesson.ipynb"
FIRST, SECOND, MINE = b"first release\n", b"second release\n", b"my work\n"


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "learner" / "lessons"


@pytest.fixture
def source(tmp_path):
    (tmp_path / "release").mkdir()
    return tmp_path / "release"


@pytest.fixture
def release(source, folder):
    """Copies a release with this lesson in it, and gives the outcome and the learner's file."""

    def copy(content):
        (source / LESSON).write_bytes(content)
        return copy_lessons(folder, source).outcomes[LESSON], (folder / LESSON).read_bytes()

    return copy


def test_a_lesson_is_added_once(release):
    assert release(FIRST) == (Outcome.ADDED, FIRST)
    assert release(FIRST) == (Outcome.CURRENT, FIRST)


def test_an_unchanged_lesson_is_updated(release):
    release(FIRST)
    assert release(SECOND) == (Outcome.UPDATED, SECOND)


def test_a_changed_lesson_is_kept_through_every_release(release, folder):
    release(FIRST)
    (folder / LESSON).write_bytes(MINE)
    assert release(FIRST) == (Outcome.KEPT, MINE)
    assert release(SECOND) == (Outcome.KEPT_OLDER, MINE)
    assert release(SECOND) == (Outcome.KEPT_OLDER, MINE)


def test_renaming_a_changed_lesson_brings_a_fresh_one(release, folder):
    release(FIRST)
    (folder / LESSON).write_bytes(MINE)
    (folder / LESSON).rename(folder / "mine.ipynb")
    assert release(SECOND) == (Outcome.ADDED, SECOND)
    assert (folder / "mine.ipynb").read_bytes() == MINE


def test_a_file_that_dicekit_did_not_write_is_kept(release, folder):
    folder.mkdir(parents=True)
    (folder / LESSON).write_bytes(MINE)
    assert release(FIRST) == (Outcome.KEPT, MINE)
    assert release(SECOND) == (Outcome.KEPT, MINE)


@pytest.mark.parametrize(
    "damage", [b"", b"{", b"[]", b"\xff\x00\xff", b'{"format": 1}', b'{"format": 1, "sha256": 3}']
)
def test_with_a_damaged_manifest_nothing_is_overwritten(release, folder, damage):
    release(FIRST)
    (folder / manifest.NAME).write_bytes(damage)
    assert release(SECOND) == (Outcome.KEPT, FIRST)


def test_a_lost_manifest_is_rebuilt_from_lessons_that_match(release, folder):
    release(FIRST)
    (folder / manifest.NAME).unlink()
    release(FIRST)
    assert release(SECOND) == (Outcome.UPDATED, SECOND)


def test_format_1_is_read(release, folder):
    folder.mkdir(parents=True)
    (folder / LESSON).write_bytes(FIRST)
    shutil.copy(FORMAT_1, folder / manifest.NAME)
    assert release(SECOND) == (Outcome.UPDATED, SECOND)


def test_format_1_is_written(release, folder):
    release(FIRST)
    assert (folder / manifest.NAME).read_bytes() == FORMAT_1.read_bytes()


def test_a_newer_format_is_refused_before_anything_is_written(release, folder):
    folder.mkdir(parents=True)
    (folder / manifest.NAME).write_text('{"format": 2}')
    with pytest.raises(Refusal, match="A newer dicekit"):
        release(FIRST)
    assert not (folder / LESSON).exists()


def test_a_full_disk_leaves_the_old_lesson_whole(release, source, folder, monkeypatch):
    release(FIRST)
    (source / LESSON).write_bytes(SECOND)

    def write_half(path, content):
        path.write_text(content.decode()[:3])
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", write_half)
    with pytest.raises(Refusal, match="no space left on device"):
        copy_lessons(folder, source)
    assert (folder / LESSON).read_bytes() == FIRST
    assert {path.name for path in folder.iterdir()} == {LESSON, manifest.NAME}


def test_subfolders_are_copied_and_checkpoints_are_not(source, folder):
    for name in ("pictures/boat.svg", ".ipynb_checkpoints/old.ipynb"):
        (source / name).parent.mkdir()
        (source / name).write_bytes(FIRST)
    assert list(copy_lessons(folder, source).outcomes) == ["pictures/boat.svg"]
    assert (folder / "pictures" / "boat.svg").read_bytes() == FIRST
