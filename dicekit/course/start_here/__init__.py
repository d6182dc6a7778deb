"""The start page asks nothing."""

from dicekit.curriculum import Plan

PLAN = Plan("Start here", ages=(5, 18))
