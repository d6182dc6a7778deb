"""The activities of "Who will win?"."""

from functools import partial

from dicekit.course.shared.views.many import ManyTrials
from dicekit.course.who_will_win.views.matches import LengthLab, MatchStory, PrizeTable
from dicekit.course.who_will_win.views.rounds import (
    EndingsLab,
    OneRound,
    SquareLab,
    TieLab,
    TreeLab,
)
from dicekit.language import trn
from dicekit.widgets.games import BostonGame
from dicekit.widgets.learning.stage import kept_game

ACTIVITIES = {
    "round": OneRound,
    "square": SquareLab,
    "tie": TieLab,
    "endings": EndingsLab,
    "many": partial(
        ManyTrials, experiment="winners", counted=lambda n: trn("{n} ending", "{n} endings", n)
    ),
    "tree": TreeLab,
    "match": kept_game(partial(BostonGame, show_chances=True)),
    "story": MatchStory,
    "prize": PrizeTable,
    "length": LengthLab,
}
