"""matplotlib Figures from plain values. matplotlib is imported only when one is drawn."""

from dicekit.plots import drawings as _drawings
from dicekit.plots.as_figure import as_figure as _as_figure
from dicekit.plots.band import ordinary_variation

__all__ = [
    "board_heat_map",
    "comparison_chart",
    "count_chart",
    "exact_chart",
    "match_story",
    "observed_chart",
    "ordinary_variation",
    "outcome_grid",
    "probability_tree",
    "running_chart",
]

board_heat_map = _as_figure(_drawings.board_heat_map)
comparison_chart = _as_figure(_drawings.comparison_chart)
count_chart = _as_figure(_drawings.count_chart)
exact_chart = _as_figure(_drawings.exact_chart)
match_story = _as_figure(_drawings.match_story)
observed_chart = _as_figure(_drawings.observed_chart)
outcome_grid = _as_figure(_drawings.outcome_grid)
probability_tree = _as_figure(_drawings.probability_tree)
running_chart = _as_figure(_drawings.running_chart)
