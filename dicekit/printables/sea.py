"""A Boats board, or a line of its squares, laid out as on the screen."""

import math
from collections.abc import Mapping
from itertools import pairwise

from dicekit.boats import Board
from dicekit.game.players import called
from dicekit.language import in_english
from dicekit.plots.board_layout import BoardLayout
from dicekit.plots.drawing import Point
from dicekit.plots.looks import looks_by_name
from dicekit.plots.palette import WHITE
from dicekit.printables.dice import ship
from dicekit.printables.sketch import INK, SOFT, Pen, Sketch, solid
from dicekit.teaching.pictures import Sea, Track

BLUE, FJORD, ISLAND, WOOD = "#bfe0f8", "#fff6c2", "#9bdc88", "#f0d9b8"
ROOM_FOR_A_RING = 16  # on a smaller square, the red circle goes round the number alone
RED, LEAF, LEMON = "#d3222a", "#1f7032", "#ffe438"


def sea(board: Board, side: float, boats: Mapping[str, int] | None = None) -> Sketch:
    layout, names = BoardLayout(board), Sea(board).targets
    frame = layout.frame
    sketch = Sketch(frame.width * side, (frame.height - 0.1) * side)
    top = frame.y + frame.height - 0.03

    def at(x: float, y: float) -> Point:
        return (x - frame.x) * side, (top - y) * side

    # Islands go last, so that no neighbour covers their thick edge.
    for square in sorted(range(board.home + 1), key=board.is_island):
        box = layout.box(square)
        kind = "island" if board.is_island(square) else "fjord" if board.in_fjord(square) else ""
        place = _square(names[square], kind, side, box.width, box.height)
        sketch.put(place, *at(box.x, box.y + box.height))
        aside = 0.14 if kind == "island" else 0  # clear of the tree
        sketch.put(_crew(boats or {}, square, side), *at(box.x - aside, box.y + 1))
    _arrow(sketch, [at(-0.4, 0.5), at(-0.04, 0.5)], side)
    for before, after in pairwise(layout.box(n) for n in range(1, board.home + 1)):
        if after.y > before.y:
            x, out = (before.x + 1.05, 0.3) if before.y % 2 == 0 else (before.x - 0.05, -0.3)
            turns = (step * math.pi / 12 for step in (*range(10), 12))
            bend = [at(x + out * math.sin(a), after.y - 0.42 * math.cos(a)) for a in turns]
            _arrow(sketch, bend, side)
    return sketch


def track(picture: Track, width: float, side: float) -> Sketch:
    names = picture.targets
    side = min(side, width / len(names))
    roof = side * 0.26 if picture.home else 0
    sketch = Sketch(side * len(names))
    for place, (square, name) in enumerate(names.items()):
        kind = "fjord" if picture.home else "track"
        sketch.put(_square(name, kind, side), place * side, roof)
        sketch.put(_crew(picture.boats, square, side), place * side, roof)
    return sketch


def _square(name: str, kind: str, side: float, across: float = 1, down: float = 1) -> Sketch:
    sketch = Sketch(side * across, side * down)
    if not name.isdigit():
        sketch.box(0, 0, sketch.width, sketch.height, Pen(INK, WOOD))
        middle, room = sketch.width / 2, sketch.width * 0.92
        sketch.write(middle, side * 0.2, name, side * 0.68, bold=True, align=0.5, room=room)
        if in_english(name) == "Home":
            sketch.stroke([(0, 0), (side / 2, -side * 0.25), (side, 0)], solid(RED))
        return sketch
    colour = {"island": ISLAND, "fjord": FJORD}.get(kind, BLUE if int(name) % 2 else WHITE)
    sketch.box(0, 0, side, side, Pen(LEAF, colour, 0.8) if kind == "island" else Pen(SOFT, colour))
    size = min(side * 0.72, 18)
    if name == "1" and kind != "track":
        is_large = side > ROOM_FOR_A_RING and kind != "island"
        middle, reach = (side / 2, side * 0.45) if is_large else (side * 0.22, side * 0.18)
        sketch.disc(middle, middle, reach, Pen(RED, width=side / 25))
        sketch.write(middle, middle, name, size, bold=True, align=0.5)
    else:
        sketch.write(side * 0.07, side * 0.07 + size * 0.15, name, size, bold=True)
    if kind == "island":
        _lemon_tree(sketch, side)
    if kind == "fjord":  # ripples, since pale yellow prints as white
        ripples = [(side * step / 10, side * (0.96 - step % 2 * 0.03)) for step in range(1, 10)]
        sketch.stroke(ripples, Pen("#b09a2a", width=0.25))
    return sketch


def _lemon_tree(sketch: Sketch, side: float) -> None:
    sketch.box(side * 0.74, side * 0.35, side * 0.05, side * 0.2, solid("#5b3a1a"))
    sketch.disc(side * 0.765, side * 0.25, side * 0.175, solid(LEAF))
    for x, y in ((0.7, 0.29), (0.84, 0.28), (0.76, 0.16)):
        sketch.disc(side * x, side * y, side * 0.042, solid(LEMON))


def _crew(boats: Mapping[str, int], square: int, side: float) -> Sketch:
    """Each boat is named, since a grey printer cannot show which is Red."""
    looks = looks_by_name(list(boats))
    here = [name for name in boats if boats[name] == square]
    sketch = Sketch(side, side)
    for place, name in enumerate(here):
        room = side / len(here)
        middle, length = room * (place + 0.5), min(side * 0.38, room)
        sketch.put(ship(looks[name], length), middle - length / 2, side * 0.7 - length)
        words = called(name)
        sketch.write(middle, side * 0.81, words, side * 0.6, bold=True, align=0.5, room=room * 0.9)
    return sketch


def _arrow(sketch: Sketch, points: list[Point], side: float) -> None:
    (x, y), (tip_x, tip_y) = points[-2:]
    away = math.atan2(y - tip_y, x - tip_x)

    def back(length: float, turn: float = 0) -> Point:
        return tip_x + length * math.cos(away + turn), tip_y + length * math.sin(away + turn)

    sketch.stroke([*points[:-1], back(side * 0.15)], Pen(RED, width=side / 18))
    sketch.stroke([(tip_x, tip_y), back(side * 0.22, 0.5), back(side * 0.22, -0.5)], solid(RED))
