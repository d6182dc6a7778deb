"""Lesson 1's toys."""

from dicekit.widgets.activities.pips.toys import BigDie, Box, Cup

ACTIVITIES = {"count": BigDie, "peek": Cup, "keep": Box}
