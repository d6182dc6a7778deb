"""Players' tokens on a chart."""

import math
from collections.abc import Sequence

from dicekit.chance.checks import listed, shown
from dicekit.plots.canvas import Canvas, rectangle
from dicekit.plots.drawing import Outline, Pen, Point
from dicekit.plots.looks import PAINTS, Look, looks
from dicekit.plots.palette import INK, readable_on


def _wheel(*reaches: float) -> Outline:
    """Corners evenly around the middle, from the top."""
    turn = math.tau / len(reaches)
    return [(r * math.sin(n * turn), -r * math.cos(n * turn)) for n, r in enumerate(reaches)]


# Each emblem, from -1 to 1.
SHAPES: dict[str, list[Outline]] = {
    "circle": [_wheel(*[0.92] * 20)],
    "triangle": [[(0, -0.95), (1, 0.85), (-1, 0.85)]],
    "square": [rectangle(-0.8, -0.8, 0.8, 0.8)],
    "star": [_wheel(*[1.1, 0.45] * 5)],
    "diamond": [_wheel(1, 0.76, 1, 0.76)],
    "cross": [rectangle(-0.3, -1, 0.3, 1), rectangle(-1, -0.3, 1, 0.3)],
    "moon": [
        [(0.5, -1), (-0.2, -0.9), (-0.8, -0.4), (-0.8, 0.4), (-0.2, 0.9), (0.5, 1), (-0.1, 0)]
    ],
    "bars": [rectangle(-1, -0.85, 1, -0.25), rectangle(-1, 0.25, 1, 0.85)],
}


def player_looks(players: Sequence[str], colours: object) -> list[Look]:
    """The games' own looks, in other colours if any are given."""
    usual = looks(players)
    if colours is None:
        return usual
    from matplotlib.colors import is_color_like

    given = listed(colours, "The colours", len(players))
    if len(given) != len(players):
        raise ValueError(f"Give a colour for each of the {len(players)} players.")
    for colour in given:
        if not isinstance(colour, str) or not is_color_like(colour):
            raise ValueError(f'A colour must be like "red" or "#d3222a", not {shown(colour)}.')
    return [look._replace(colour=colour) for look, colour in zip(usual, given, strict=True)]


def paint(look: Look) -> str:
    """Only a colour of the user's own costs an import of matplotlib."""
    if look.colour in PAINTS:
        return PAINTS[look.colour]
    from matplotlib.colors import to_hex

    return to_hex(look.colour)


def draw_tokens(canvas: Canvas, look: Look, places: Sequence[Point], half: float) -> None:
    colour = paint(look)
    squares = [rectangle(x - half, y - half, x + half, y + half) for x, y in places]
    canvas.draw(Pen("token", colour, INK, 1), squares)
    if not look.has_shape:
        number = look.emblem
        size = half * (1.3 if len(number) < 3 else 0.9)
        for place in places:
            canvas.write("emblem", number, place, size, colour=readable_on(colour), bold=True)
        return
    reach, emblem = half * 0.66, SHAPES[look.emblem]
    parts = [
        [(x + a * reach, y + b * reach) for a, b in part] for x, y in places for part in emblem
    ]
    canvas.draw(Pen("emblem", readable_on(colour)), parts)
