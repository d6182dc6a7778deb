"""Lesson 16's activities."""

from dicekit.course.dice_from_a_bag.views.bags import DiceBag, SuspectDie
from dicekit.course.dice_from_a_bag.views.diagrams import RollTables, SurveyTable, TreeDiagram
from dicekit.course.dice_from_a_bag.views.venn import VennDiagram

ACTIVITIES = {
    "bag": DiceBag,
    "tree": TreeDiagram,
    "venn": VennDiagram,
    "table": RollTables,
    "suspect": SuspectDie,
    "survey": SurveyTable,
}
