"""Die faces and longships. Shapes and words say all that their colours say."""

import math

from dicekit.boats.dice import face_name
from dicekit.plots.looks import PAINTS, Look
from dicekit.plots.palette import WHITE, readable_on
from dicekit.plots.pips import PIPS, SIDE, pip_centres
from dicekit.plots.tokens import SHAPES
from dicekit.printables.sketch import INK, Pen, Sketch, solid

WEATHER = {"fair": "#ffe45c", "ideal": WHITE, "stormy": "#25272c"}
BLUE_DIE = "#cfe4f7"
_ARROW = [(0, -1), (0.85, 0), (0.3, 0), (0.3, 1), (-0.3, 1), (-0.3, 0), (-0.85, 0)]
_LIGHTNING = [
    (-0.2, -1),
    (0.5, -1),
    (0.2, -0.3),
    (0.7, -0.3),
    (-0.35, 1.1),
    (-0.1, 0.15),
    (-0.6, 0.15),
]
_HULL = [(0.02, 0.5), (0.2, 0.73), (0.8, 0.73), (0.98, 0.5), (0.9, 0.84), (0.76, 0.96)]


def die(face: int | str, side: float, pips: bool = True, colour: str = WHITE) -> Sketch:
    sketch = Sketch(side, side)
    sketch.box(0, 0, side, side, Pen(INK, WEATHER.get(str(face), colour), 0.4), side / 7)
    sketch.put(face_marks(face, side, pips), 0, 0)
    return sketch


def face_marks(face: int | str, side: float, pips: bool, named: bool = False) -> Sketch:
    sketch, middle = Sketch(side, side), side / 2
    if str(face) in WEATHER:
        ink = WHITE if face == "stormy" else INK
        _weather(
            sketch, str(face), side * (0.39 if named else 0.5), side * (0.24 if named else 0.3)
        )
        if named:
            name, size, room = face_name(face), side * 0.54, side * 0.88
            sketch.write(
                middle, side * 0.8, name, size, bold=True, align=0.5, colour=ink, room=room
            )
    elif pips and face in PIPS:
        for x, y in pip_centres(int(face)):
            sketch.disc(side * x / SIDE, side * y / SIDE, side * 0.088, solid(INK))
    else:
        sketch.write(middle, middle, face, side * 1.5, bold=True, align=0.5, room=side * 0.78)
        if named and set(str(face)) <= set("69"):  # or it could be read upside down
            sketch.stroke([(side * 0.32, side * 0.82), (side * 0.68, side * 0.82)], Pen(width=0.7))
    return sketch


def _weather(sketch: Sketch, weather: str, y: float, reach: float) -> None:
    x = sketch.width / 2
    if weather == "fair":
        sketch.disc(x, y, reach * 0.48, Pen(width=0.45))
        for ray in range(8):
            across, down = math.sin(ray * math.tau / 8), math.cos(ray * math.tau / 8)
            ends = [(x + across * reach * out, y + down * reach * out) for out in (0.7, 1.05)]
            sketch.stroke(ends, Pen(width=0.45))
        return
    shape, ink = (_ARROW, INK) if weather == "ideal" else (_LIGHTNING, WHITE)
    sketch.stroke([(x + a * reach, y + b * reach) for a, b in shape], solid(ink))


def ship(look: Look, side: float) -> Sketch:
    """A longship with its emblem on the sail."""
    sketch, paint = Sketch(side, side), PAINTS[look.colour]
    sketch.stroke([(side / 2, 0), (side / 2, side * 0.75)], Pen(width=side / 25))
    sketch.box(side * 0.22, side * 0.07, side * 0.56, side * 0.56, Pen(INK, paint, 0.2))
    hull = [*_HULL, (0.24, 0.96), (0.1, 0.84)]
    sketch.stroke([(x * side, y * side) for x, y in hull], solid("#5b3a1a"))
    for part in SHAPES.get(look.emblem, ()):
        points = [(side * (0.5 + x * 0.19), side * (0.35 + y * 0.19)) for x, y in part]
        sketch.stroke(points, solid(readable_on(paint)))
    return sketch
