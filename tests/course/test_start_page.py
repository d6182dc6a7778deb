"""What the start page offers, and to whom."""

import re
from contextlib import closing

import pytest

from dicekit.classroom.database import ClassDatabase
from dicekit.course.start_here.route import (
    FINISHED,
    FIRST_BY_AGE,
    STARTED,
    UNDERSTOOD,
    Stop,
    in_order,
    next_stop,
)
from dicekit.curriculum.course import FOR_TEACHERS
from dicekit.disk import shipped_lessons
from dicekit.widgets import Guides, Lesson
from dicekit.widgets.session import Session
from dicekit.widgets.teacher.manual import CONTENTS, manual_files
from tests.support.course import LESSONS, START
from tests.support.lessons import fill_in_ticket
from tests.support.own_lessons import OWN, new_lesson
from tests.support.panels import act, text


def linked(panel):
    return set(re.findall(r'href="(.*?)\.ipynb"', panel.html))


def test_the_ages_lead_where_the_guides_say():
    advice = manual_files()[CONTENTS].read_text("utf-8")
    rows = re.findall(r"^\| ([\d–]+) \| Lesson (\d+)", advice, re.MULTILINE)
    assert {age: int(number) for age, number in rows} == FIRST_BY_AGE


@pytest.mark.parametrize(
    ("right", "shown"), [(0, "☆☆☆ Finished"), (2, "★★☆ Finished"), (3, "★★★ Understood")]
)
def test_the_map_tells_finished_from_understood(desk, monkeypatch, right, shown):
    monkeypatch.chdir(shipped_lessons())
    page = Lesson(START).activity("map")
    assert "Tap your age" in text(page)
    fill_in_ticket("01-pips", [n < right for n in range(3)])
    assert shown in text(page)
    assert f"lessons finished, {int(right == 3)} understood" in text(page)
    assert "Your next stop: 2. One turn" in text(page)


def test_the_next_stop_follows_the_latest_work():
    first, second, third = LESSONS[:3]
    begun, done = Stop(first, STARTED, at=5), Stop(second, UNDERSTOOD, [True], at=4)
    assert next_stop([begun, done, Stop(third)]) == begun
    assert next_stop([begun._replace(at=3), done, Stop(third)]).lesson == third
    assert next_stop([Stop(first), missed := Stop(second, FINISHED, [False])]) == missed
    assert next_stop([done]) is None


def test_a_further_voyage_is_shown_after_its_lesson_and_is_the_learners_own_choice():
    lessons = in_order(LESSONS)
    assert [one.number for one in lessons] == [
        *(1, 2, 3, 4, 14, 5, 6, 7, 19, 8, 15, 16, 9, 17, 18, 10, 11, 12, 13)
    ]
    for done, onward in {4: 5, 14: 5, 8: 9, 15: 16, 16: 9, 17: 10}.items():
        stops = [Stop(one, FINISHED, at=1) if one.number == done else Stop(one) for one in lessons]
        assert next_stop(stops).lesson.number == onward


def test_a_folder_in_jupyterlab_gets_links_only_to_what_it_holds(desk, tmp_path, monkeypatch):
    new_lesson(tmp_path / "mine")
    (tmp_path / "mine/teacher.ipynb").touch()
    monkeypatch.chdir(tmp_path / "mine")
    assert linked(page := Lesson(START).activity("map")) == {OWN, "teacher"}
    assert "Your next stop: Two dice" in text(page)


def test_a_learner_in_a_live_class_gets_no_link_to_a_teachers_page(tmp_path):
    names = ["01-pips", *FOR_TEACHERS]
    with closing(ClassDatabase(tmp_path / "class.db")) as database:
        assert Session(database, "Ana", shipped_lessons()).openable(names) == ["01-pips"]
        assert Session(database, "", shipped_lessons()).openable(names) == names


def test_every_guide_opens_from_the_contents_and_none_leads_away():
    guides = Guides()
    offered = re.findall('data-act="open" value="(.*?)"', guides.html)
    assert {f"guides/{lesson.name}.md" for lesson in LESSONS} <= set(offered)
    for page in manual_files():
        act(guides, "open", page)
        assert f'data-key="{page}"' in guides.html
        assert not re.search("<(a|img) ", guides.html), page
    act(guides, "open", "../README.md")
    assert f'data-key="{page}"' in guides.html
