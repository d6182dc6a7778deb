"""The practice and homework pages, without a browser."""

from dicekit.curriculum.course import skills
from dicekit.curriculum.place import Place
from dicekit.teaching.desk import Desk
from dicekit.widgets.practice.homework import Homework
from dicekit.widgets.practice.practice import Practice
from tests.support.classes import OwnDevice
from tests.support.course import START_PAGE

SKILLS = skills()
SKILL = next(skill for skill in SKILLS if "7.SP.C.7a" in skill.standards)


def own_desk(name="Ana", seed=1):
    return Desk(OwnDevice(seed), name)


def practice_at(desk):
    return Practice(Place(desk, START_PAGE, "practice"))


def homework_at(desk):
    return Homework(Place(desk, START_PAGE, "homework"))
