import pytest

from dicekit.teaching.questions import drawn
from tests.support.course import FIRST_COURSE, LESSONS
from tests.support.guides import GUIDES, first_column, guide_of, sections_of

SECTIONS = [
    *("Aim", "Before this lesson", "Standards", "Plan", "Mistakes to expect"),
    *("Easier and harder", "One whiteboard", "No screen"),
]
OVERVIEW = (GUIDES / "README.md").read_text("utf-8")
LISTED = [one for one in LESSONS if one in FIRST_COURSE or f"]({one.name}.md) |" in OVERVIEW]
each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)


@each_lesson
def test_a_guide_is_one_page_with_every_section(lesson):
    guide = guide_of(lesson.name)
    assert guide.startswith(f"# Lesson {lesson.number}: {lesson.title}\n")
    assert list(sections_of(lesson.name)) == SECTIONS
    assert len(guide.replace("|", "").split()) <= 650


@each_lesson
def test_the_plan_fills_one_period(lesson):
    minutes = first_column(sections_of(lesson.name)["Plan"])
    assert sum(map(int, minutes)) == (20 if lesson.plan.strand == "Counting" else 45)


@each_lesson
def test_the_mistakes_are_named_as_the_class_report_names_them(lesson):
    questions = [drawn(maker, seed) for maker in lesson.plan.marked.values() for seed in range(20)]
    known = {lesson.plan.label(slip.id).lower() for one in questions for slip in one.mistakes}
    listed = first_column(sections_of(lesson.name)["Mistakes to expect"])
    assert len(listed) >= 3
    assert {name.lower() for name in listed} <= known


@pytest.mark.parametrize("lesson", LISTED, ids=lambda lesson: lesson.name)
def test_the_overview_has_the_lesson_with_its_ages(lesson):
    (row,) = [line for line in OVERVIEW.splitlines() if f"]({lesson.name}.md) |" in line]
    assert "| {}–{} |".format(*lesson.plan.ages) in row
