"""The activities of lesson 4."""

from dicekit.widgets.activities.win_the_match.match_table import MatchTable
from dicekit.widgets.activities.win_the_match.panels import ManyPanel, RefereePanel, ReplayPanel

ACTIVITIES = {
    "match": MatchTable,
    "referee": RefereePanel,
    "replay": ReplayPanel,
    "many-matches": ManyPanel,
}
