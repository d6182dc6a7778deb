"""What the templates need in order to draw a question's pictures."""

from collections import defaultdict
from collections.abc import Mapping

from dicekit.boats import Board
from dicekit.plots import drawings
from dicekit.plots.board_layout import BoardLayout
from dicekit.plots.drawing import Drawing
from dicekit.plots.looks import Look, looks_by_name
from dicekit.teaching.pictures import Bars, Tree


def sea_places(board: Board) -> dict[int, tuple[int, int, bool]]:
    """Each square's grid row and column, from 1 at the top left, and if the path climbs there."""
    layout = BoardLayout(board)
    boxes = {square: layout.box(square) for square in range(1, board.home + 1)}
    spots = {0: (-1, 0)} | {square: (int(box.x), int(box.y)) for square, box in boxes.items()}
    west, top = min(x for x, _ in spots.values()), spots[board.home][1]
    return {
        square: (top - y + 1, x - west + 1, spots.get(square + 1, (x, y))[1] > y)
        for square, (x, y) in spots.items()
    }


def crews(boats: Mapping[str, int]) -> dict[int, dict[str, Look]]:
    """The boats on each square."""
    found: dict[int, dict[str, Look]] = defaultdict(dict)
    for name, look in looks_by_name(list(boats)).items():
        found[boats[name]][name] = look
    return found


def picture_chart(picture: Bars | Tree) -> Drawing:
    if isinstance(picture, Tree):
        return drawings.probability_tree(picture.branches, totals=False, title=picture.title)
    names = {"title": picture.title, "outcome": picture.outcome, "unit": picture.unit}
    return drawings.count_chart(picture.counts, **names)
