"""Counts that were recorded, in the settings that several skills share."""

from random import Random
from typing import NamedTuple

from dicekit.course.shared.making import in_parts, shuffled


class Record(NamedTuple):
    variable: str
    counted: str
    things: str
    total: str


RECORDS = (
    Record(
        "X is the number of pets in a home that is picked at random from a survey.",
        "Pets",
        "Homes",
        "Use E(X) to estimate the total number of pets in {} homes like these.",
    ),
    Record(
        "X is the number of goals in a game that is picked at random from a team’s record.",
        "Goals",
        "Games",
        "Use E(X) to estimate the total number of goals in {} games like these.",
    ),
    Record(
        "X is the number of storms on a voyage that is picked at random from a ship’s log.",
        "Storms",
        "Voyages",
        "Use E(X) to estimate the total number of storms on {} voyages like these.",
    ),
)


def frequencies(luck: Random, total: int) -> dict[int, int]:
    """How often each of 0 to 3 was seen. 3 is the rarest."""
    *rare, common, commonest = sorted(in_parts(luck, total, 4))
    return dict(enumerate([*shuffled(luck, common, commonest, rare[1]), rare[0]]))
