"""The activities of "Is there a strategy?"."""

from dicekit.course.is_there_a_strategy.views.labs import BackwardsLab, ChaseLab
from dicekit.course.is_there_a_strategy.views.tables import Coach, Instinct, Plain

ACTIVITIES = {
    "plain": Plain,
    "instinct": Instinct,
    "backwards": BackwardsLab,
    "coach": Coach,
    "chase": ChaseLab,
}
