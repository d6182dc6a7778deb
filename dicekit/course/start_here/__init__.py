"""The start page asks nothing."""

from dicekit.course.plan import Plan

PLAN = Plan()
