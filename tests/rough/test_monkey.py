"""Random clicks and odd text, sent to every widget. DICEKIT_MONKEY=30 makes it 30 times as long."""

import os

import pytest
from ipywidgets.widgets.widget import _instances

from dicekit.course.outline import LESSONS, START_PAGE
from dicekit.widgets import Lesson
from dicekit.widgets.learning.activity import UNREADABLE
from dicekit.widgets.panel import FAULT, Panel
from tests.support.lessons import restart_kernel
from tests.support.monkey import Monkey, widgets_of
from tests.support.panels import parts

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


def assert_well(name, widget):
    for panel in parts(widget, Panel):
        assert panel.problem not in (FAULT, UNREADABLE), name
        assert not any(words in panel.problem for words in PYTHONS_WORDS), (name, panel.problem)
        assert "<b>Jo" not in panel.html, name


@pytest.mark.parametrize("seed", range(LENGTH))
@pytest.mark.parametrize("lesson", [START_PAGE, *LESSONS], ids=lambda lesson: lesson.name)
def test_a_lesson_survives_and_comes_back_as_it_was_left(lesson, seed, desk):
    desk.progress.entries["seed"].value["seed"] = seed
    monkey, widgets = Monkey(seed), widgets_of(lesson.name)
    for _ in range(1 + min(seed, 5)):
        for name, widget in widgets.items():
            for _ in range(MOVES if name.startswith(("activity", "ticket")) else 4):
                monkey.move(widget)
                assert_well(name, widget)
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
