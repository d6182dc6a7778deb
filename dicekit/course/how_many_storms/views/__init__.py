"""The activities of "How many storms?"."""

from dicekit.course.how_many_storms.views.panels import (
    BarBuilder,
    NetCaster,
    OwnVoyages,
    PathFinder,
    StormNamer,
)

ACTIVITIES = {
    "logbook": OwnVoyages,
    "paths": PathFinder,
    "names": StormNamer,
    "binomial": BarBuilder,
    "net": NetCaster,
}
