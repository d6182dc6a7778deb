"""The activities of Race to 100."""

from dicekit.course.race_to_100.views.practice import JumpsPanel, TradingPanel
from dicekit.course.race_to_100.views.racing import RacePanel, ReplayPanel

ACTIVITIES = {
    "jumps": JumpsPanel,
    "trading": TradingPanel,
    "race": RacePanel,
    "replay": ReplayPanel,
}
