"""The activities of lesson 4."""

from dicekit.course.win_the_match.views.match_table import MatchTable
from dicekit.course.win_the_match.views.panels import ManyPanel, RefereePanel, ReplayPanel

ACTIVITIES = {
    "match": MatchTable,
    "referee": RefereePanel,
    "replay": ReplayPanel,
    "many-matches": ManyPanel,
}
