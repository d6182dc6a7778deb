"""The built-in course, for tests that go through it."""

from dicekit.curriculum.course import Course

COURSE = Course()
LESSONS, START_PAGE, START = COURSE.built_in, COURSE.start, COURSE.start.name
outline_of = COURSE.lesson
