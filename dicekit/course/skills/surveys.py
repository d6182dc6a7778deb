"""Things that are sorted in two ways, in the settings that several skills share."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from dicekit.teaching.pictures import Sheet


class Survey(NamedTuple):
    """`facts` says what it is to be in each row and each column."""

    things: str
    pick: str
    rows: tuple[str, str]
    columns: tuple[str, str]
    facts: tuple[str, str, str, str]

    def fact(self, group: str) -> str:
        return self.facts[[*self.rows, *self.columns].index(group)]


SURVEYS = (
    Survey(
        "Students",
        "One of a school’s students is picked at random.",
        ("Bus", "Bike"),
        ("Late", "On time"),
        (
            "the student came by bus",
            "the student came by bike",
            "the student was late",
            "the student was on time",
        ),
    ),
    Survey(
        "Games",
        "One of a team’s games is picked at random.",
        ("Home", "Away"),
        ("Won", "Lost"),
        ("the game was at home", "the game was away", "the game was won", "the game was lost"),
    ),
    Survey(
        "Days",
        "One day is picked at random from a weather record.",
        ("Wet", "Dry"),
        ("Windy", "Calm"),
        ("the day was wet", "the day was dry", "the day was windy", "the day was calm"),
    ),
)
TWO_SETS = (
    "A student is picked at random. A is “plays football”, and B is “plays the piano”.",
    "A day is picked at random from a record. A is “it rained”, and B is “it was windy”.",
    "A pizza order is picked at random. A is “has olives”, and B is “has peppers”.",
)


def four_counts(luck: Random) -> list[list[int]]:
    counts = luck.sample(range(4, 30), 4)
    return [counts[:2], counts[2:]]


def with_totals(cells: Sequence[Sequence[int]]) -> list[list[int]]:
    rows = [[*row, sum(row)] for row in cells]
    return [*rows, [*map(sum, zip(*rows, strict=True))]]


def two_way_table(survey: Survey, cells: Sequence[Sequence[object]]) -> Sheet:
    """A third row and column are totals."""
    names = [*survey.rows, "Total"]
    headings = [survey.things, *[*survey.columns, "Total"][: len(cells)]]
    return Sheet(headings, [[name, *row] for name, row in zip(names, cells, strict=False)])
