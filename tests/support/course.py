"""The built-in course, for tests that go through it."""

from dicekit.curriculum.course import Course

COURSE = Course()
LESSONS, START_PAGE, START = COURSE.built_in, COURSE.start, COURSE.start.name
# Stored samples, pinned lengths and the onward links cover these, and no lesson added since.
FIRST_COURSE = LESSONS[:13]
outline_of = COURSE.lesson
