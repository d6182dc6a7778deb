"""Counts that were recorded, in the settings that several skills share."""

from random import Random
from typing import NamedTuple

from dicekit.course.shared.making import in_parts, shuffled
from dicekit.course.skills.forms import Wording
from dicekit.language import tr, trn


class Record(NamedTuple):
    variable: str
    counted: str
    things: str
    total: Wording


RECORDS = (
    Record(
        tr("X is the number of pets in a home that is picked at random from a survey."),
        tr("Pets"),
        tr("Homes"),
        lambda future: trn(
            "Use E(X) to estimate the total number of pets in {n} home like these.",
            "Use E(X) to estimate the total number of pets in {n} homes like these.",
            future,
        ),
    ),
    Record(
        tr("X is the number of goals in a game that is picked at random from a team’s record."),
        tr("Goals"),
        tr("Games"),
        lambda future: trn(
            "Use E(X) to estimate the total number of goals in {n} game like these.",
            "Use E(X) to estimate the total number of goals in {n} games like these.",
            future,
        ),
    ),
    Record(
        tr("X is the number of storms on a voyage that is picked at random from a ship’s log."),
        tr("Storms"),
        tr("Voyages"),
        lambda future: trn(
            "Use E(X) to estimate the total number of storms on {n} voyage like these.",
            "Use E(X) to estimate the total number of storms on {n} voyages like these.",
            future,
        ),
    ),
)


def frequencies(luck: Random, total: int) -> dict[int, int]:
    """How often each of 0 to 3 was seen. 3 is the rarest."""
    *rare, common, commonest = sorted(in_parts(luck, total, 4))
    return dict(enumerate([*shuffled(luck, common, commonest, rare[1]), rare[0]]))
