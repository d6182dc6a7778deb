"""The three dice of Boats."""

from dataclasses import dataclass
from enum import StrEnum

from dicekit.chance import Die
from dicekit.chance.checks import instance, one_of
from dicekit.chance.die import numbered_die

LARGEST_FACE = 100


class Weather(StrEnum):
    FAIR = "fair"
    IDEAL = "ideal"
    STORMY = "stormy"

    def __repr__(self) -> str:
        return repr(self.value)


_MOVEMENT = Die(6)
_CONDITION = Die(["fair"] * 4 + ["ideal", "stormy"])
_ROWS = Die(3)


@dataclass(frozen=True)
class Dice:
    """The Movement die, the Weather Condition die and the Weather Movement die."""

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
