"""How results and devices are drawn."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

from dicekit.chance import Device
from dicekit.chance.device import is_number, result_name
from dicekit.chance.simulation import results_of
from dicekit.teaching.bench import Run

COLOURS = ("blue", "orange", "green", "purple", "pink", "yellow", "red", "black")
WEATHER = {"fair": "yellow", "ideal": "white", "stormy": "black"}
OWN_COLOURS = {colour: colour for colour in (*COLOURS, "white")} | WEATHER
RIM, MARKS_AT = 47, 33  # from the middle of a spinner that is 100 wide


class Look(NamedTuple):
    """No result is told by its colour alone, so each has a mark too."""

    colour: str
    mark: str
    name: str


class Piece(NamedTuple):
    """`is_drawn` is true of the last trial's last piece, or of all that it took out of a bag."""

    result: str
    is_drawn: bool
    sector: str
    x: float
    y: float


class Layout(NamedTuple):
    """`columns` of pieces fill a square, and a spinner's arrow stands at `angle`."""

    pieces: list[Piece]
    columns: int
    angle: float


def looks_of(devices: Sequence[Device]) -> dict[str, Look]:
    results = results_of(devices)
    taken = {OWN_COLOURS.get(result.lower()) for result in results}
    spare = cycle([colour for colour in COLOURS if colour not in taken] or COLOURS)
    return {
        result: Look(
            "white" if is_number(result) else OWN_COLOURS.get(result.lower()) or next(spare),
            _mark(result, results),
            result_name(result),
        )
        for result in results
    }


def _mark(result: str, results: Sequence[str]) -> str:
    """The first letter of its name, or as many as tell this result from the others."""
    if is_number(result) or result in WEATHER:
        return result
    names = {one: str(result_name(one)) for one in results if one not in WEATHER}
    name = names.pop(result)
    others = [other.capitalize() for other in names.values()]
    starts = (name.capitalize()[:end] for end in range(1, len(name) + 1))
    return next((one for one in starts if not any(o.startswith(one) for o in others)), name)


def layouts(run: Run) -> list[Layout]:
    devices = run.design.devices
    return [
        _layout(device, run.last_results[place :: len(devices)], run.trials)
        for place, device in enumerate(devices)
    ]


def _layout(device: Device, results: Sequence[str], trials: int) -> Layout:
    faces, drawn = device.faces, []
    for result, times in Counter(results[-1:] if device.replace else results).items():
        # Pieces with the same result are alike, so they take turns to be the one that is shown.
        places = [at for at, face in enumerate(faces) if face == result]
        drawn += [places[(trials + n) % len(places)] for n in range(times)]
    turn = 360 / len(faces)
    pieces = [
        Piece(face, at in drawn, _sector(at * turn, turn), *_point((at + 0.5) * turn, MARKS_AT))
        for at, face in enumerate(faces)
    ]
    angle = (drawn[0] + 0.5) * turn if drawn else 0
    return Layout(pieces, math.ceil(math.sqrt(len(faces))), round(angle, 1))


def _point(angle: float, reach: float) -> tuple[float, float]:
    across, up = math.sin(math.radians(angle)), math.cos(math.radians(angle))
    return round(50 + reach * across, 1), round(50 - reach * up, 1)


def _sector(start: float, turn: float) -> str:
    (x, y), (end_x, end_y) = _point(start, RIM), _point(start + turn, RIM)
    return f"M50 50L{x} {y}A{RIM} {RIM} 0 0 1 {end_x} {end_y}z"
