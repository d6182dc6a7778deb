"""The activities of "What will I score?"."""

from functools import partial

from dicekit.widgets.activities.shared.many import ManyTrials
from dicekit.widgets.activities.what_will_i_score.labs import PathLab, RuleLab, SeesawLab
from dicekit.widgets.activities.what_will_i_score.turns import Dots, OneTurn

ACTIVITIES = {
    "turn": OneTurn,
    "dots": Dots,
    "many": partial(ManyTrials, experiment="scores", unit="turns"),
    "paths": PathLab,
    "seesaw": SeesawLab,
    "rules": RuleLab,
}
