"""The start page asks nothing."""

from dicekit.curriculum import Plan
from dicekit.language import tr

PLAN = Plan(tr("Start here"), ages=(5, 18))
