"""Lesson 2's toys."""

from dicekit.widgets.activities.one_turn.toys import Frames, SharedTable, Steps, Table

ACTIVITIES = {"first-turn": Table, "steps": Steps, "frames": Frames, "take-turns": SharedTable}
