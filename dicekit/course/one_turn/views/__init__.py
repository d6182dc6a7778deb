"""Lesson 2's toys."""

from dicekit.course.one_turn.views.toys import Frames, SharedTurnToy, Steps, TurnToy

ACTIVITIES = {"first-turn": TurnToy, "steps": Steps, "frames": Frames, "take-turns": SharedTurnToy}
