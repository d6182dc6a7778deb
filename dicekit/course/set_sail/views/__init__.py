"""Lesson 3: the counting track and the fjord."""

from dicekit.widgets.activities.set_sail.panels import CountingTrack, FjordExit

ACTIVITIES = {"race": CountingTrack, "fjord": FjordExit}
