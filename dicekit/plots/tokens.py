"""Players' tokens on a chart. They match the games' own, and a test keeps the two in step."""

import math
from collections.abc import Sequence

from dicekit.chance.checks import listed, shown
from dicekit.plots.canvas import Canvas, Outline, Pen, Point, rectangle
from dicekit.plots.palette import INK, readable_on

COLOURS = {
    "red": "#d3222a",
    "blue": "#1456c4",
    "green": "#15793a",
    "yellow": "#ffd21f",
    "purple": "#7b35b5",
    "orange": "#ff8a1f",
    "pink": "#ff9ccb",
    "black": "#25272c",
}


def _wheel(*reaches: float) -> Outline:
    """Corners evenly around the middle, from the top."""
    turn = math.tau / len(reaches)
    return [(r * math.sin(n * turn), -r * math.cos(n * turn)) for n, r in enumerate(reaches)]


# By seat, each from -1 to 1.
EMBLEMS: dict[str, list[Outline]] = {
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


def player_colours(players: Sequence[str], colours: object) -> list[str]:
    """The colours given, or else the games' choice: a player called Green is green."""
    from matplotlib.colors import is_color_like, to_hex

    if colours is None:
        colours = _unclaimed_first([player.lower() for player in players])
    given = listed(colours, "The colours", len(players))
    if len(given) != len(players):
        raise ValueError(f"Give a colour for each of the {len(players)} players.")
    for colour in given:
        if not isinstance(colour, str) or not is_color_like(colour):
            raise ValueError(f'A colour must be like "red" or "#d3222a", not {shown(colour)}.')
    return [to_hex(COLOURS.get(colour, colour)) for colour in given]


def _unclaimed_first(names: list[str]) -> list[str]:
    every = list(COLOURS)
    spare = (colour for colour in every if colour not in names)
    return [
        name if name in COLOURS else next(spare, every[seat % len(every)])
        for seat, name in enumerate(names)
    ]


def draw_tokens(
    canvas: Canvas, seat: int, colour: str, places: Sequence[Point], half: float
) -> None:
    squares = [rectangle(x - half, y - half, x + half, y + half) for x, y in places]
    canvas.draw(Pen("token", colour, INK, 1), squares)
    if seat >= len(EMBLEMS):
        number = str(seat + 1)
        size = half * (1.3 if len(number) < 3 else 0.9)
        for place in places:
            canvas.write("emblem", number, place, size, colour=readable_on(colour), bold=True)
        return
    reach, emblem = half * 0.66, list(EMBLEMS.values())[seat]
    parts = [
        [(x + a * reach, y + b * reach) for a, b in part] for x, y in places for part in emblem
    ]
    canvas.draw(Pen("emblem", readable_on(colour)), parts)
