"""The activities of "What will I score?"."""

from functools import partial

from dicekit.course.shared.views.many import ManyTrials
from dicekit.course.what_will_i_score.views.labs import PathLab, RuleLab, SeesawLab
from dicekit.course.what_will_i_score.views.turns import Dots, OneTurn
from dicekit.language import trn

ACTIVITIES = {
    "turn": OneTurn,
    "dots": Dots,
    "many": partial(
        ManyTrials, experiment="scores", counted=lambda n: trn("{n} turn", "{n} turns", n)
    ),
    "paths": PathLab,
    "seesaw": SeesawLab,
    "rules": RuleLab,
}
