"""The weather die of Boats. Its fair weather is called calm here, as "fair" is said of dice."""

from collections.abc import Sequence
from fractions import Fraction

from dicekit import Die, boats
from dicekit.language import tr
from dicekit.teaching.pictures import DiceRow

WEATHER = Die(
    ["calm" if face == "fair" else str(face) for face in boats.STANDARD.dice.condition.faces]
)
_NAMES: dict[object, str] = {
    "calm": tr("calm", context="weather"),
    "ideal": tr("ideal", context="weather"),
    "stormy": tr("stormy", context="weather"),
}


def named(face: int | str) -> int | str:
    """What to call a face of either of this lesson's dice."""
    return _NAMES.get(face, face)


def named_chances(die: Die) -> dict[int | str, Fraction]:
    return {named(face): chance for face, chance in die.distribution.items()}


def pictured(face: int | str) -> int | str:
    """The name by which a face's picture is drawn."""
    return "fair" if face == "calm" else face


def weather_row(faces: Sequence[str]) -> DiceRow:
    return DiceRow([*map(pictured, faces)], captions=tuple(_NAMES[face] for face in faces))
