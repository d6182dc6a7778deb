"""The activities of lesson 12."""

from dicekit.course.the_long_voyage.views.chains import FleetChain, SpreadMap
from dicekit.course.the_long_voyage.views.waits import FjordRace, IslandWait, Scales

ACTIVITIES = {
    "island": IslandWait,
    "fjord": FjordRace,
    "scales": Scales,
    "fleet": FleetChain,
    "spread": SpreadMap,
}
