"""Random clicks and odd text, sent to every widget. DICEKIT_MONKEY=30 makes it 30 times as long."""

import gc
import os

import pytest
from ipywidgets.widgets.widget import _instances

from dicekit.curriculum.homework import new_set
from dicekit.widgets import Lesson, PrintPack, TeacherPage
from dicekit.widgets.learning.activity import UNREADABLE
from dicekit.widgets.panel import FAULT, Panel
from tests.support.classes import FAIR_DICE, opened_page, try_at
from tests.support.course import LESSONS, START_PAGE
from tests.support.lessons import fill_in_ticket, restart_kernel
from tests.support.monkey import Monkey, html_of, widgets_of
from tests.support.panels import act, parts, text
from tests.support.practice import SKILLS, homework_at

LENGTH = int(os.environ.get("DICEKIT_MONKEY", "1"))
MOVES = 25
# What Python says by itself, where we should have said something that a learner can use.
PYTHONS_WORDS = (
    "invalid literal",
    "could not convert",
    "values to unpack",
    "is not in list",
    "Exceeds the limit",
    "empty sequence",
    "NaN",
)


def live_panels():
    return {id(one) for one in _instances.values() if isinstance(one, Panel)}


def assert_well(name, widget):
    for panel in parts(widget, Panel):
        assert panel.problem not in (FAULT, UNREADABLE), name
        assert not any(words in panel.problem for words in PYTHONS_WORDS), (name, panel.problem)
        assert "<b>Jo" not in html_of(panel), name


@pytest.mark.parametrize("seed", range(LENGTH))
@pytest.mark.parametrize("lesson", [START_PAGE, *LESSONS], ids=lambda lesson: lesson.name)
def test_a_lesson_survives_and_comes_back_as_it_was_left(lesson, seed, desk):
    desk.progress.entries["seed"].value["seed"] = seed
    strangers = live_panels()
    monkey, widgets = Monkey(seed), widgets_of(lesson.name)
    for _ in range(1 + min(seed, 5)):
        for name, widget in widgets.items():
            for _ in range(MOVES if name.startswith(("activity", "ticket")) else 4):
                monkey.move(widget)
                assert_well(name, widget)
    held = {id(part) for widget in widgets.values() for part in parts(widget)}
    assert live_panels() - strangers <= held, "A widget was left behind."
    assert len(desk.progress.entries) <= 2 * len(widgets) + 6
    if lesson.number:
        assert "Ticket finished" in text(fill_in_ticket(lesson.name, [True] * 3))
    saved = {key: entry for key, entry in desk.progress.entries.items() if key != "seed"}
    assert len(desk.progress.to_json()) < 200_000
    after = restart_kernel()
    for name, widget in widgets_of(lesson.name).items():
        assert_well(name, widget)
    assert saved.items() <= after.progress.entries.items()


@pytest.mark.parametrize("seed", range(LENGTH))
def test_changing_learner_again_and_again_leaves_no_widget_behind(desk, seed):
    monkey, bar = Monkey(seed), Lesson(START_PAGE.name).bar()
    widgets = [bar, *widgets_of(START_PAGE.name).values()]
    before = len(_instances), len(desk.watchers)
    for _ in range(4 * MOVES):
        for widget in widgets:
            monkey.move(widget)
            assert_well("start", widget)
    desk.sit("Somebody new")
    assert (len(_instances), len(desk.watchers)) == before


@pytest.mark.usefixtures("desk")
@pytest.mark.parametrize("seed", range(LENGTH))
@pytest.mark.parametrize("kind", [TeacherPage, PrintPack])
def test_the_teachers_pages_survive(kind, seed):
    monkey, widget = Monkey(seed), kind()
    widget._handle_custom_msg({"hello": {}}, [])
    for _ in range(3 * MOVES if kind is TeacherPage else 3):
        assert monkey.move(widget)
        assert_well(kind, widget)


@pytest.mark.parametrize("seed", range(LENGTH))
def test_a_live_classs_page_survives(live, seed):
    monkey, page = Monkey(seed), opened_page()
    for move in range(3 * MOVES):
        if move % 10 == 0:
            try_at(live.for_a_session(), f"Learner {move}", FAIR_DICE, "share", 0, 0)
        assert monkey.move(page)
        assert_well(TeacherPage, page)


@pytest.mark.parametrize("seed", range(LENGTH))
@pytest.mark.parametrize("is_test", [False, True])
def test_an_open_set_survives(desk, is_test, seed):
    monkey, page = Monkey(seed), homework_at(desk)
    act(page, "open", new_set(1, SKILLS[seed % 7 :: 7], 5, is_test=is_test)[0].code)
    for _ in range(4 * MOVES):
        assert monkey.move(page)
        assert_well("homework", page)


@pytest.mark.usefixtures("desk")
def test_memory_stops_growing():
    monkey, widgets = Monkey(1), widgets_of("07-fair-dice")

    def objects_after(rounds):
        for widget in [*widgets.values()] * rounds:
            monkey.move(widget)
        gc.collect()
        return len(gc.get_objects())

    settled = objects_after(20)
    # Caches are still filling. A figure holds about 450 objects, so ten that were kept would show.
    assert objects_after(20 * LENGTH) - settled < 4_000
