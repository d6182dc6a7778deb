"""Each player's colour and emblem. The emblem tells boats apart where colour cannot."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from dicekit.language import in_english
from dicekit.plots.palette import GREY

# widgets/static/base.css draws each of these too, and a test keeps the two in step.
PAINTS = {
    "red": "#d3222a",
    "blue": "#1456c4",
    "green": "#15793a",
    "yellow": "#ffd21f",
    "purple": "#7b35b5",
    "orange": "#ff8a1f",
    "pink": "#ff9ccb",
    "black": "#25272c",
}
COLOURS = tuple(PAINTS)
EMBLEMS = ("circle", "triangle", "square", "star", "diamond", "cross", "moon", "bars")


class Look(NamedTuple):
    colour: str
    emblem: str  # a shape, or a number once the shapes have run out

    @property
    def has_shape(self) -> bool:
        return self.emblem in EMBLEMS


def looks(players: Sequence[str]) -> list[Look]:
    """A look for each seat. A player called Green is green, wherever they sit."""
    named = [in_english(player).strip().lower() for player in players]
    spare = [colour for colour in COLOURS if colour not in named]
    found = []
    for seat, name in enumerate(named):
        unclaimed = name not in COLOURS and spare
        colour = spare.pop(0) if unclaimed else name
        emblem = EMBLEMS[seat] if seat < len(EMBLEMS) else str(seat + 1)
        found.append(Look(colour if colour in COLOURS else COLOURS[seat % len(COLOURS)], emblem))
    return found


def looks_by_name(players: Sequence[str]) -> dict[str, Look]:
    return dict(zip(players, looks(players), strict=True))


def named_paints(names: Iterable[str]) -> dict[str, str]:
    """A paint for each mark on a chart, or none at all if no mark is named for a colour.

    The rest are grey, since the usual blue would pass for Blue's.
    """
    paints = {name: PAINTS.get(in_english(name).strip().lower(), GREY) for name in names}
    return paints if set(paints.values()) - {GREY} else {}
