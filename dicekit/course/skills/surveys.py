"""Things that are sorted in two ways, in the settings that several skills share."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from dicekit.language import tr
from dicekit.teaching.pictures import Sheet


class Survey(NamedTuple):
    """`facts` says what it is to be in each row and each column.

    Each fact is the name of an event, which a translation can put in quotation marks.
    """

    things: str
    pick: str
    rows: tuple[str, str]
    columns: tuple[str, str]
    facts: tuple[str, str, str, str]

    def fact(self, group: str) -> str:
        return self.facts[[*self.rows, *self.columns].index(group)]


SURVEYS = (
    Survey(
        tr("Students"),
        tr("One of a school’s students is picked at random."),
        (tr("Bus"), tr("Bike")),
        (tr("Late"), tr("On time")),
        (
            tr("the student came by bus"),
            tr("the student came by bike"),
            tr("the student was late"),
            tr("the student was on time"),
        ),
    ),
    Survey(
        tr("Games"),
        tr("One of a team’s games is picked at random."),
        (tr("Home"), tr("Away")),
        (tr("Won"), tr("Lost")),
        (
            tr("the game was at home"),
            tr("the game was away"),
            tr("the game was won"),
            tr("the game was lost"),
        ),
    ),
    Survey(
        tr("Days"),
        tr("One day is picked at random from a weather record."),
        (tr("Wet"), tr("Dry")),
        (tr("Windy"), tr("Calm")),
        (
            tr("the day was wet"),
            tr("the day was dry"),
            tr("the day was windy"),
            tr("the day was calm"),
        ),
    ),
)
TWO_SETS = (
    tr("A student is picked at random. A is “plays football”, and B is “plays the piano”."),
    tr("A day is picked at random from a record. A is “it rained”, and B is “it was windy”."),
    tr("A pizza order is picked at random. A is “has olives”, and B is “has peppers”."),
)


def four_counts(luck: Random) -> list[list[int]]:
    counts = luck.sample(range(4, 30), 4)
    return [counts[:2], counts[2:]]


def with_totals(cells: Sequence[Sequence[int]]) -> list[list[int]]:
    rows = [[*row, sum(row)] for row in cells]
    return [*rows, [*map(sum, zip(*rows, strict=True))]]


def two_way_table(survey: Survey, cells: Sequence[Sequence[object]]) -> Sheet:
    """A third row and column are totals."""
    names = [*survey.rows, tr("Total")]
    headings = [survey.things, *[*survey.columns, tr("Total")][: len(cells)]]
    return Sheet(headings, [[name, *row] for name, row in zip(names, cells, strict=False)])
