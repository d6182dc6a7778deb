"""Lesson 3: the counting track and the fjord."""

from dicekit.course.set_sail.views.panels import CountingTrack, FjordExit

ACTIVITIES = {"race": CountingTrack, "fjord": FjordExit}
