"""The activities of lesson 11."""

from dicekit.course.does_gloating_hurt.views.duels import DuelDeck, TipBench
from dicekit.course.does_gloating_hurt.views.races import CoinLab, LogbookPage, Suspects

ACTIVITIES = {
    "duels": DuelDeck,
    "logbook": LogbookPage,
    "suspects": Suspects,
    "coin": CoinLab,
    "tips": TipBench,
}
