"""The three dice of Boats."""

from dataclasses import dataclass
from enum import StrEnum

from dicekit.chance import Die
from dicekit.chance.checks import instance, one_of
from dicekit.chance.die import numbered_die
from dicekit.language import tr

LARGEST_FACE = 100


class Weather(StrEnum):
    """A face of the Weather Condition die. Each equals its word, such as "fair".

    FAIR leaves a boat where it is, IDEAL blows it up the board, and STORMY blows it down.
    """

    FAIR = "fair"
    IDEAL = "ideal"
    STORMY = "stormy"

    def __repr__(self) -> str:
        return repr(self.value)


_WEATHER_NAMES: dict[object, str] = {
    "fair": tr("fair", context="weather"),
    "ideal": tr("ideal", context="weather"),
    "stormy": tr("stormy", context="weather"),
}


def face_name(face: int | str) -> int | str:
    """What to call a face of any die. The weather is named in the learner's language."""
    return _WEATHER_NAMES.get(face, face)


_MOVEMENT = Die(6)
_CONDITION = Die(["fair"] * 4 + ["ideal", "stormy"])
_ROWS = Die(3)


@dataclass(frozen=True)
class Dice:
    """The three dice of Boats. `Dice()` gives the usual ones.

    Args:
        movement: The Movement die, which says how many squares to sail. Its faces are from 0 to
            100, and a board needs one of them to be 1.
        condition: The Weather Condition die. Each face is "fair", "ideal" or "stormy".
        rows: The Weather Movement die, which says how many rows a wind blows a boat. Its faces are
            from 1 to 100.
    """

    movement: Die = _MOVEMENT
    condition: Die = _CONDITION
    rows: Die = _ROWS

    def __post_init__(self) -> None:
        numbered_die(self.movement, "The Movement die", 0, LARGEST_FACE)
        numbered_die(self.rows, "The Weather Movement die", 1, LARGEST_FACE)
        instance(self.condition, Die, "The Weather Condition die", 'Die(["fair", "stormy"])')
        what = "Each face of the Weather Condition die"
        faces = [Weather(one_of(face, what, list(Weather))) for face in self.condition.faces]
        object.__setattr__(self, "condition", Die(faces))
