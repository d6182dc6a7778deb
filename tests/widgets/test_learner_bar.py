"""Whose work is whose, on a computer that several children share."""

import pytest

from dicekit.teaching import Number
from dicekit.widgets import Ask, Lesson
from dicekit.widgets.learning.keeper import keeper
from tests.support.course import START
from tests.support.lessons import restart_kernel
from tests.support.panels import act, text

pytestmark = pytest.mark.usefixtures("desk")


def card(answer):
    return Ask(Number(f"Say {answer}.", answer)).children[0]


def answer(number):
    act(card(number), "check", typed=str(number))


def done():
    return [number for number in (1, 2) if card(number).work.is_done]


def hello(name):
    keeper()._handle_custom_msg({"hello": name, "names": [name]}, [])


def test_guests_work_goes_along_only_when_asked():
    bar = Lesson(START).bar()
    answer(1)
    act(bar, "sit", name="Ben")
    assert done() == []
    act(bar, "sit", "Guest")
    assert done() == [1]
    act(bar, "sit", name="  ")
    assert "A name is empty" in text(bar)


def test_guests_work_moves_to_a_name_that_exists_and_leaves_no_copy():
    bar = Lesson(START).bar()
    act(bar, "sit", name="Ana")
    answer(1)
    act(bar, "sit", "Guest")
    answer(2)
    act(bar, "sit", "Ana", bring="on")
    assert done() == [1, 2]
    desk = restart_kernel()
    assert done() == []
    desk.sit("Ana")
    assert done() == [1, 2]


@pytest.mark.parametrize(("name", "is_full"), [("guest", False), ("Ana", True)])
def test_guest_keeps_work_that_has_gone_nowhere(desk, monkeypatch, name, is_full):
    def refuse(*_):
        raise OSError(28, "No space left on device")

    answer(1)
    with monkeypatch.context() as patch:
        if is_full:
            patch.setattr(desk.store, "save", refuse)
        act(Lesson(START).bar(), "sit", name=name, bring="on")
    restart_kernel()
    assert done() == [1]


def test_a_learner_is_removed_only_after_being_asked(tmp_path):
    bar = Lesson(START).bar()
    for name in ("Ben", "Zara"):
        act(bar, "sit", name=name)
        answer(1)
    act(bar, "remove")
    assert done() == [1]
    act(bar, "drawer", "remove")
    assert "Rub out all the work of Zara" in text(bar)
    act(bar, "remove"), act(bar, "remove")
    assert (keeper().learners, done()) == (["Ben", "Guest"], [])
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert not any("zara" in f"{path}{path.read_text('utf-8')}".lower() for path in files)


def test_the_question_of_removing_one_learner_is_not_put_to_the_next(desk):
    bar = Lesson(START).bar()
    answer(1)
    desk.sit("Ana")
    act(bar, "drawer", "remove")
    desk.sit("Guest")
    act(bar, "remove")
    assert done() == [1]


@pytest.mark.parametrize("name", ["Ana", "Guest"])
def test_no_name_is_shown_until_the_browser_has_said_whose_tab_it_is(name):
    bar = Lesson(START).bar()
    assert "Guest" not in text(bar)
    hello(name)
    assert text(bar).startswith(name)
