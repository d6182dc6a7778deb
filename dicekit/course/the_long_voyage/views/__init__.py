"""The activities of lesson 12."""

from dicekit.widgets.activities.the_long_voyage.chains import FleetChain, SpreadMap
from dicekit.widgets.activities.the_long_voyage.waits import FjordRace, IslandWait, Scales

ACTIVITIES = {
    "island": IslandWait,
    "fjord": FjordRace,
    "scales": Scales,
    "fleet": FleetChain,
    "spread": SpreadMap,
}
