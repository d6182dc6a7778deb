"""A class by code: who is counted, under which name, and what is kept."""

import json
import shutil
from itertools import permutations
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicekit.classroom.code_book import FORMAT, read_code_book
from dicekit.curriculum.class_codes import results_code, ticket_code
from dicekit.curriculum.class_results import ClassResults
from dicekit.curriculum.coded_class import CodedClass
from dicekit.curriculum.pasted import read_pasted
from tests.support.classes import FAIR_DICE, learner
from tests.support.course import LESSONS

BOOK = Path(__file__).parents[1] / "fixtures" / "class_codes" / "class-codes-1.json"
LEVEL = [5] * 6


def named_in(pool):
    return [naming.name for naming in pool.namings.values()]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "class-codes.json"


@pytest.fixture
def pool(path):
    return CodedClass(path, LESSONS)


def code(name, seed=1, faces=LEVEL, corrections=0):
    return results_code(learner(name, seed, faces=faces), FAIR_DICE, "faces", corrections)


def faces_of(pool):
    results = ClassResults(FAIR_DICE, pool.work(FAIR_DICE.name))
    return [*results.pooled("faces").counts.values()]


def test_learners_with_the_same_results_all_count_and_a_repeat_does_not(pool):
    codes = [code("Guest", seed) for seed in range(30)] + [code("Sam", 1), code("Sam", 2)]
    assert len(pool.add(read_pasted("\n".join(codes * 2), LESSONS))) == 32
    assert pool.add(read_pasted(codes[0].lower(), LESSONS)) == []
    assert faces_of(pool) == [5 * 32] * 6
    assert len(set(named_in(pool))) == 32


def test_a_later_code_replaces_an_earlier_in_any_order(pool):
    early, slip = code("Ana", faces=[1, 0, 0, 0, 0, 0]), code("Ana", faces=[200, 5, 5, 5, 5, 5])
    mended = code("Ana", faces=[20, 5, 5, 5, 5, 5], corrections=1)
    for codes, last in (([early, slip], 200), ([early, slip, mended], 20)):
        for order in permutations(codes):
            pool.clear()
            for one in order:
                pool.add(read_pasted(one, LESSONS))
            assert faces_of(pool) == [last, 5, 5, 5, 5, 5]


@pytest.mark.parametrize(
    ("typed", "line", "name", "is_sure"),
    [
        ("zoe muller", "{}", "Müller, Zoë", True),
        ("Zoë", "{}", "Müller, Zoë", True),
        ("Ana S.", "{}", "Ana Silva", True),
        ("Ana", "{}", "Learner 1", False),
        ("Ana", "Ana Costa: {}", "Ana Costa", True),
        ("Ana", "Ben Ali: {}", "Learner 1", False),
        ("Ana Silva", "Ben Ali: is {} right?", "Ana Silva", False),
        ("Ben", "Ben Okoro: {}", "Ben Ali", False),
        ("Guest", "Ben: {}", "Ben Ali", False),
        ("Guest", "Ben: {0}\nZoe: {0}", "Learner 1", False),
        ("Guest", "{}", "Learner 1", False),
        ("Kit", "Kit Lee: {}", "Kit Lee", True),
    ],
)
def test_a_code_gets_a_name_and_any_doubt_is_told(pool, typed, line, name, is_sure):
    pool.add(read_pasted(line.format(code(typed)), LESSONS))
    pool.set_roster(["Ana Silva", "Ana Costa", "Ben Ali", "Müller, Zoë"])
    assert [(one.name, not one.doubt) for one in pool.namings.values()] == [(name, is_sure)]


def test_namesakes_are_kept_apart_and_the_teacher_has_the_last_word(pool):
    ticket = ticket_code(learner("Sam", 2, ticket=[True] * 3), FAIR_DICE)
    pool.add(read_pasted(f"Sam {code('Sam', 1)}\nSam {code('Sam', 2)}\n{ticket}", LESSONS))
    assert all(naming.doubt for naming in pool.namings.values())
    assert "ticket-1" in pool.work(FAIR_DICE.name)["Sam (2)"]
    first, second = map(str, pool.namings)
    pool.rename(second, "Samira")
    assert named_in(pool) == ["Sam", "Samira"]
    pool.remove(first)
    assert (named_in(pool), faces_of(pool)) == (["Samira"], LEVEL)


def test_a_saved_class_of_the_first_format_opens(path):
    shutil.copy(BOOK, path)
    pool = CodedClass(path, LESSONS)
    assert (pool.roster(), named_in(pool)) == (["Ana Silva", "李雷"], ["Ana Silva", "李雷"])
    assert (pool.setting("lesson"), faces_of(pool)) == (FAIR_DICE.name, [10, 9, 11, 10, 8, 12])


def test_a_saved_class_of_the_second_format_opens(path):
    shutil.copy(BOOK.with_name("class-codes-2.json"), path)
    pool = CodedClass(path, LESSONS)
    assert [(one.name, one.school_id) for one in pool.members()] == [("Ana Silva", "00417")]
    assert (pool.setting("name"), [*pool.work(FAIR_DICE.name)]) == ("7B", ["Ana Silva"])


def test_two_open_pages_lose_nothing(pool, path):
    other = CodedClass(path, LESSONS)
    pool.add(read_pasted(code("Ana"), LESSONS))
    other.add(read_pasted(code("Ben"), LESSONS))
    assert faces_of(CodedClass(path, LESSONS)) == [10] * 6


def test_the_browsers_copy_restores_a_class_but_not_a_deleted_one(pool, path):
    pool.set_roster(["Ana"])
    pool.add(read_pasted(code("Ana"), LESSONS))
    path.unlink()
    CodedClass(path, LESSONS).meet(kept := pool.copy)
    assert named_in(CodedClass(path, LESSONS)) == ["Ana"]
    pool.clear()
    later = CodedClass(path, LESSONS)
    later.meet(kept)
    assert named_in(later) == later.roster() == []
    assert [file.name for file in path.parent.iterdir()] == [path.name]
    assert "Ana" not in path.read_text() + later.copy


def test_a_file_from_a_newer_dicekit_is_left_alone(path):
    path.write_text(newer := BOOK.read_text().replace('"format": 1', f'"format": {FORMAT + 1}'))
    pool = CodedClass(path, LESSONS)
    pool.meet(BOOK.read_text())
    with pytest.raises(ValueError, match="newer dicekit"):
        pool.set_roster(["Ana"])
    assert path.read_text() == newer


def test_a_damaged_or_unwritable_file_is_reported(path):
    path.write_text(BOOK.read_text()[:-9])
    assert "damaged" in CodedClass(path, LESSONS).warning
    pool = CodedClass(path / "below-a-file", LESSONS)
    pool.set_roster(["Ana"])
    assert "could not" in pool.warning
    assert read_code_book(pool.copy).roster == ["Ana"]
    assert not pool.save_again()
    path.unlink()
    assert (pool.save_again(), pool.warning) == (True, "")
    assert CodedClass(path / "below-a-file", LESSONS).roster() == ["Ana"]


ANY_JSON = st.recursive(
    st.none() | st.integers() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=5,
)


@settings(deadline=None, max_examples=60)
@given(st.sampled_from(["format", "at", "lesson", "roster", "codes", "chosen"]), ANY_JSON)
def test_a_damaged_copy_in_the_browser_breaks_nothing(tmp_path_factory, key, value):
    pool = CodedClass(tmp_path_factory.mktemp("book") / "class-codes.json", LESSONS)
    pool.meet(json.dumps(json.loads(BOOK.read_text()) | {key: value}))
    assert faces_of(pool) in ([0] * 6, [10, 9, 11, 10, 8, 12])
