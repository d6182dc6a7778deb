"""Every part of every lesson, played at random in the pseudo-language and in Arabic."""

import os
import re

import pytest
from ipywidgets import Button

from dicekit.language.languages import PSEUDO, Language, speaking
from dicekit.widgets.panel import Panel
from tests.support.course import LESSONS, START_PAGE
from tests.support.languages import english_in, played_progress, texts_in
from tests.support.lessons import restart_kernel
from tests.support.monkey import Monkey, html_of, widgets_of
from tests.support.panels import parts

LENGTH = int(os.environ.get("DICEKIT_MONKEY", "1"))
NO_ENGLISH = ["", "-1", "1/0", "1/2", "0.5", "50%", "9" * 40, "李雷", "ليلى", "٣"]


def texts_of(widget):
    texts = [text for panel in parts(widget, Panel) for text in texts_in(html_of(panel))]
    return texts + [
        text for one in parts(widget, Button) for text in (one.description, one.tooltip)
    ]


def played(lesson, seed, monkeypatch, folder, moves=20):
    """Yields each widget after each of the monkey's moves, for a learner who starts afresh."""
    monkeypatch.setenv("DICEKIT_HOME", str(folder))
    restart_kernel().progress.entries["seed"].value["seed"] = seed
    monkey = Monkey(seed, NO_ENGLISH, [b"{}"])
    for name, widget in widgets_of(lesson.name).items():
        yield widget
        for _ in range(moves if name.startswith("activity") else 2):
            monkey.move(widget)
            yield widget


each_page = pytest.mark.parametrize(
    "lesson", [START_PAGE, *LESSONS], ids=lambda lesson: lesson.module.rpartition(".")[2]
)


@each_page
def test_no_english_shows_in_the_first_moves(lesson, desk, monkeypatch, tmp_path):
    with speaking(PSEUDO):
        for widget in played(lesson, 0, monkeypatch, tmp_path, moves=6):
            assert english_in(filter(None, texts_of(widget))) == set()


@pytest.mark.thorough
@pytest.mark.parametrize("seed", range(LENGTH))
@each_page
def test_no_english_shows_even_in_work_that_was_done_in_another_language(
    lesson, seed, desk, monkeypatch, tmp_path
):
    found = set()
    with speaking(PSEUDO):
        for widget in played(lesson, seed, monkeypatch, tmp_path / "pseudo"):
            found |= english_in(filter(None, texts_of(widget)))
    with speaking(Language("ar")):
        assert all(played(lesson, seed, monkeypatch, tmp_path / "arabic"))
    restart_kernel()
    with speaking(PSEUDO):
        texts = [text for one in widgets_of(lesson.name).values() for text in texts_of(one) if text]
        found |= english_in(texts)
    arabic = {text for text in texts if re.search("[ء-ي]", text.replace("ليلى", ""))}
    assert (found, arabic) == (set(), set())


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.module.rpartition(".")[2])
def test_no_english_shows_in_a_lesson_that_was_finished_in_english(lesson, desk):
    """Random play seldom reaches an activity's end."""
    desk.merge(played_progress(lesson))
    with speaking(PSEUDO):
        texts = [text for one in widgets_of(lesson.name).values() for text in texts_of(one) if text]
        assert english_in(texts) <= {"Because I counted the ways."}
