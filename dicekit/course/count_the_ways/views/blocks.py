"""Where the cube's blocks lie on the page. A block is a roll: a face of each of three dice.

The view is isometric, with 1-1-1 at the far corner, so that a whole new layer faces the learner.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import product

UNIT = 30
REACH = 7.2  # from the middle of the picture to its top, in blocks
AXES = range(3)
Point = tuple[float, float]


@dataclass(frozen=True)
class Slab:
    """`sides` has a path for each way that a face can look, and `away` is where it is pulled to."""

    sides: list[str]
    numerals: list[Point]
    spotted: str
    away: Point


def on_page(at: Sequence[float]) -> Point:
    x, y, z = at
    return round((x - y) * UNIT * 0.866, 1), round(((x + y) / 2 - z) * UNIT, 1)


def _moved(at: Sequence[float], axes: Iterable[int], by: float) -> list[float]:
    axes = list(axes)
    return [part + by * (axis in axes) for axis, part in enumerate(at)]


def _others(axis: int) -> list[int]:
    return [other for other in AXES if other != axis]


def _outline(corners: Iterable[Sequence[float]]) -> str:
    return "M" + "L".join("{:g} {:g}".format(*on_page(corner)) for corner in corners) + "z"


def _face(block: Sequence[float], axis: int, side: int = 1) -> str:
    a, b = _others(axis)
    return _outline(_moved(block, back, -side) for back in ([], [a], [a, b], [b]))


def _sides(blocks: Sequence[tuple[int, ...]]) -> list[str]:
    """The faces of a box of blocks that can be seen."""
    near = max(blocks, default=(0, 0, 0))
    return ["".join(_face(one, axis) for one in blocks if one[axis] == near[axis]) for axis in AXES]


def inside(size: int) -> list[str]:
    return _sides(list(product(range(1, size), repeat=len(AXES))))


def _gap(size: int) -> float:
    return size - 0.5


def layer(size: int, spotted: Sequence[int]) -> list[Slab]:
    """The newest layer, cut into slabs that share no block. The furthest comes first."""
    old, new = range(1, size), range(1, size + 1)
    cuts = [([size], old, old), (new, [size], old), (new, new, [size])]
    boxes = [list(product(*cut)) for cut in cuts]
    return [
        Slab(
            _sides(blocks),
            [on_page(_moved(block, _others(axis), -0.5)) for block in blocks],
            "".join(_face(spotted, way) for way in AXES if spotted[way] == max(blocks)[way])
            if tuple(spotted) in blocks
            else "",
            on_page(_moved([0, 0, 0], [axis], _gap(size))),
        )
        for axis, blocks in enumerate(boxes)
        if blocks
    ]


def frame(size: int) -> str:
    """The floor and the two far walls of the box that the cube will fill."""
    cells = list(product(range(1, size + 1), repeat=2))
    return "".join(_face([*at[:axis], 0, *at[axis:]], axis) for axis in AXES for at in cells)


def rulers(size: int) -> list[tuple[str, Point]]:
    """Each die's faces, along an outer edge of the cube."""
    labels = []
    for face in range(1, size + 1):
        middle, edge = face - 0.5, size + 0.45
        places = [(middle, edge, 0), (edge, middle, 0), (0, edge, middle + 0.2)]
        labels += [(str(face), on_page(place)) for place in places]
    return labels


def zoom(size: int, *, is_apart: bool) -> float:
    """Small enough for the pulled slabs to stay in the picture."""
    return round(min(1, REACH / (size + _gap(size))), 2) if is_apart else 1
