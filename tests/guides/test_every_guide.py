import pytest

from dicekit.teaching.questions import drawn
from tests.support.course import LESSONS
from tests.support.guides import GUIDES, first_column, guide_of, sections_of

SECTIONS = [
    *("Aim", "Before this lesson", "Standards", "Plan", "Mistakes to expect"),
    *("Easier and harder", "One whiteboard", "No screen"),
]
pytestmark = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)


def test_a_guide_is_one_page_with_every_section(lesson):
    guide = guide_of(lesson.name)
    assert guide.startswith(f"# Lesson {lesson.number}: {lesson.title}\n")
    assert list(sections_of(lesson.name)) == SECTIONS
    assert len(guide.replace("|", "").split()) <= 650


def test_the_plan_fills_one_period(lesson):
    minutes = first_column(sections_of(lesson.name)["Plan"])
    assert sum(map(int, minutes)) == (20 if lesson.plan.strand == "Counting" else 45)


def test_the_mistakes_are_named_as_the_class_report_names_them(lesson):
    questions = [drawn(maker, seed) for maker in lesson.plan.marked.values() for seed in range(20)]
    known = {lesson.plan.label(slip.id).lower() for one in questions for slip in one.mistakes}
    listed = first_column(sections_of(lesson.name)["Mistakes to expect"])
    assert len(listed) >= 3
    assert {name.lower() for name in listed} <= known


def test_the_overview_has_the_lesson_with_its_ages(lesson):
    overview = (GUIDES / "README.md").read_text("utf-8")
    (row,) = [line for line in overview.splitlines() if f"]({lesson.name}.md) |" in line]
    assert "| {}–{} |".format(*lesson.plan.ages) in row
