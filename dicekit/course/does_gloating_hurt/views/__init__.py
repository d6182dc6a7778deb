"""The activities of lesson 11."""

from dicekit.widgets.activities.does_gloating_hurt.duels import DuelDeck, TipBench
from dicekit.widgets.activities.does_gloating_hurt.races import CoinLab, LogbookPage, Suspects

ACTIVITIES = {
    "duels": DuelDeck,
    "logbook": LogbookPage,
    "suspects": Suspects,
    "coin": CoinLab,
    "tips": TipBench,
}
