"""Lesson 1's toys."""

from dicekit.course.pips.views.toys import BigDie, GlanceToy, KeepingToy

ACTIVITIES = {"count": BigDie, "peek": GlanceToy, "keep": KeepingToy}
