"""What a learner touches. Widgets show a game and forward clicks; they hold no rule."""

from dicekit.widgets import boats_view, boston_view  # noqa: F401  (each registers itself)
from dicekit.widgets.boats_board import BoatsBoard
from dicekit.widgets.chart import ChartView
from dicekit.widgets.choosing_language import use_language
from dicekit.widgets.games import BoatsGame, BostonGame
from dicekit.widgets.learning.ask import Ask
from dicekit.widgets.learning.lesson import Lesson
from dicekit.widgets.printing import PrintPack
from dicekit.widgets.roll_button import RollButton
from dicekit.widgets.scoresheet import Scoresheet
from dicekit.widgets.simulator.panel import Simulator
from dicekit.widgets.teacher.guides import Guides
from dicekit.widgets.teacher.page import TeacherPage

__all__ = [
    "Ask",
    "BoatsBoard",
    "BoatsGame",
    "BostonGame",
    "ChartView",
    "Guides",
    "Lesson",
    "PrintPack",
    "RollButton",
    "Scoresheet",
    "Simulator",
    "TeacherPage",
    "use_language",
]
