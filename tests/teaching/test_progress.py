import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicekit.curriculum.place import Place
from dicekit.teaching.answers import Answer, Explained, Try
from dicekit.teaching.desk import Desk
from dicekit.teaching.folder_store import FolderStore
from dicekit.teaching.progress_text import Entry, progress_text, read_progress
from dicekit.teaching.work import loaded_work
from tests.support.course import outline_of

DONE = Answer(seed=1, first=Try("12", True), is_done=True)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3)
    ),
    max_leaves=6,
)


@pytest.fixture
def store(tmp_path):
    return FolderStore(tmp_path / "progress")


def at(desk, name="sum"):
    return Place(desk, outline_of("02-one-turn"), name)


def file_of(tmp_path, name="sum"):
    (path,) = tmp_path.rglob(f"02-one-turn-{name}-*.json")
    return path


def test_work_and_a_learners_own_numbers_come_back(store):
    desk = Desk(store)
    at(desk).save(DONE)
    assert at(Desk(store)).load(Answer) == DONE
    assert at(Desk(store), "new").load(Answer).seed == at(desk, "new").load(Answer).seed


@pytest.mark.parametrize("name", ["Ben", "../Ana", "CON", "李雷", "Ana.", "<b>", "W" * 100])
def test_two_learners_stay_apart_whatever_their_names(store, tmp_path, name):
    desk = Desk(store, "Ana")
    at(desk).save(DONE)
    seed = at(desk, "new").load(Answer).seed
    desk.sit(name)
    assert not at(desk).load(Answer).is_done
    assert at(desk, "new").load(Answer).seed != seed
    desk.sit(" ANA ")
    assert (desk.progress.learner, at(desk).load(Answer)) == ("Ana", DONE)
    assert sorted(store.learners()) == sorted(["Ana", name])
    assert {path.parent.parent for path in tmp_path.rglob("*.json")} == {tmp_path / "progress"}


def test_two_open_lessons_do_not_overwrite_each_other(store):
    one, two = Desk(store), Desk(store)
    at(one).save(DONE)
    at(two, "other").save(Explained(words="Mine."))
    at(two).save(Answer(seed=1, hints=1))
    assert at(Desk(store)).load(Answer) == DONE
    assert len(read_progress(one.progress.to_json())[1]) == 3


def test_a_write_that_fails_half_way_leaves_the_old_work_and_says_so(store, monkeypatch):
    desk = Desk(store)
    at(desk).save(Explained(words="First."))

    def half(path, content):
        path.write_text(content[:20].decode())
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", half)
        at(desk).save(Explained(words="Second."))
    assert "No space left" in desk.progress.warning
    assert at(desk).load(Explained).words == "Second."
    assert at(Desk(store)).load(Explained).words == "First."


def test_a_damaged_file_is_put_aside_and_costs_only_itself(store, tmp_path):
    desk = Desk(store)
    at(desk).save(DONE), at(desk, "other").save(DONE)
    file_of(tmp_path).write_text("{oops")
    again = Desk(store)
    assert "damaged" in again.progress.notice
    assert at(again, "other").load(Answer) == DONE
    assert [path.read_text() for path in tmp_path.rglob("*.damaged-*")] == ["{oops"]


def test_a_newer_format_is_left_as_it_is(store, tmp_path):
    at(Desk(store)).save(DONE)
    path = file_of(tmp_path)
    path.write_text(newer := path.read_text().replace('"format": 1', '"format": 2'))
    desk = Desk(store)
    at(desk).save(DONE)
    assert "newer dicekit" in desk.progress.notice
    assert path.read_text() == newer


def test_a_file_goes_to_its_own_learner_and_loses_nothing(store, tmp_path):
    ana = Desk(FolderStore(tmp_path / "elsewhere"), "Ana")
    at(ana).save(DONE), at(ana, "why").save(Explained(words="Old."))
    file = ana.progress.to_json()
    desk = Desk(store, "Ana")
    at(desk).save(Answer(hints=1))
    for words in ("N", "Ne", "New."):
        at(desk, "why").save(Explained(words=words))
    desk.sit("Ben")
    desk.open_file(file.encode("utf-16"))
    assert (desk.progress.learner, at(desk).load(Answer)) == ("Ana", DONE)
    assert at(desk, "why").load(Explained).words == "New."
    assert not at(Desk(store, "Ben")).load(Answer).is_done


def test_what_is_done_now_wins_over_a_clock_that_was_ahead(store):
    desk = Desk(store)
    desk.merge({at(desk).key: Entry({"words": "Later?"}, at=2**50)})
    at(desk).save(Explained(words="Now."))
    assert at(Desk(store)).load(Explained).words == "Now."


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (b"\xff\xd8\xff", "not a dicekit progress file"),
        (b"", "not a dicekit progress file"),
        ('{"format": 1, "game": "Boats"}', "not a dicekit progress file"),
        ("[" * 100_000, "not a dicekit progress file"),
        (" " * 5_000_001, "5 MB"),
        (progress_text("Ben", {"a": Entry({})})[:-5], "damaged"),
        (progress_text("Ben", {"a": Entry({}), "b": Entry(3)}), "damaged"),
        (progress_text("Ben", {}).replace("1", "2"), "newer dicekit"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_damaged_or_foreign_file_changes_nothing(store, text, says):
    desk = Desk(store)
    at(desk).save(DONE)
    before = desk.progress.to_json()
    with pytest.raises(ValueError, match=says):
        desk.open_file(text)
    assert desk.progress.to_json() == before


@settings(derandomize=True, max_examples=200)
@given(
    st.sampled_from(["format", "learner", "entries", "value", "rank", "at", "first", "seed"]), JSON
)
def test_any_damage_is_read_or_refused_in_words(key, junk):
    value = {"seed": 1, "first": None}
    entry = {"value": value, "rank": 0, "at": 0}
    saved = json.loads(progress_text("Ana", {})) | {"entries": {"a": entry}}
    next(part for part in (saved, entry, value) if key in part)[key] = junk
    try:
        for one in read_progress(json.dumps(saved))[1].values():
            loaded_work(Answer, one.value)
    except ValueError as refusal:
        assert str(refusal).endswith(".")  # noqa: PT017
