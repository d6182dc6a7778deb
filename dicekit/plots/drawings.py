"""Every chart as a `Drawing`. The lessons show these, and so never wait for matplotlib."""

from dicekit.plots.counts import count_chart
from dicekit.plots.exact import comparison_chart, exact_chart
from dicekit.plots.grid import outcome_grid
from dicekit.plots.heat_map import board_heat_map
from dicekit.plots.observed import observed_chart
from dicekit.plots.running import running_chart
from dicekit.plots.story import match_story
from dicekit.plots.tree import probability_tree

__all__ = [
    "board_heat_map",
    "comparison_chart",
    "count_chart",
    "exact_chart",
    "match_story",
    "observed_chart",
    "outcome_grid",
    "probability_tree",
    "running_chart",
]
