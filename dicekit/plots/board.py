"""The Boats board as a picture. This imports matplotlib, so import it only on use."""

from io import StringIO
from itertools import pairwise

from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure
from matplotlib.patches import Circle, FancyArrowPatch

from dicekit.boats import Board
from dicekit.boats.board import checked_board
from dicekit.plots.board_layout import BoardLayout, Box

INCHES_A_SQUARE = 0.8
SKY, BLUE, WHITE, FJORD, WOOD = "#d9eefb", "#8cc8f2", "#ffffff", "#fff3b0", "#e3bd8a"
INK, RED, GREEN, LEAF, LEMON = "#14304f", "#d3222a", "#7ed06a", "#1f7032", "#ffe438"
LAND = "#a8d594"


def plotted_svg(board: Board) -> str:
    picture = StringIO()
    board_figure(board).savefig(picture, format="svg", metadata={"Date": None, "Creator": None})
    return picture.getvalue()


def board_figure(board: Board | None = None) -> Figure:
    """The board with no boats or words on it. The axes fill the figure and are in squares."""
    layout = BoardLayout(checked_board(board))
    frame = layout.frame
    size = (frame.width * INCHES_A_SQUARE, frame.height * INCHES_A_SQUARE)
    figure = Figure(figsize=size, facecolor=SKY)
    axes = figure.add_axes((0, 0, 1, 1))
    axes.set(xlim=(frame.x, frame.x + frame.width), ylim=(frame.y, frame.y + frame.height))
    axes.set_axis_off()
    for draw in (_shore, _squares, _islands, _start, _turns, _home, _numbers):
        draw(axes, layout)
    return figure


def _fill(axes: Axes, boxes: list[Box], colours: list[str], **style: object) -> None:
    corners = [[(x, y), (x + w, y), (x + w, y + h), (x, y + h)] for x, y, w, h in boxes]
    axes.add_collection(PolyCollection(corners, facecolors=colours, **style), autolim=False)  # type: ignore[arg-type]


def _dots(axes: Axes, centres: list[tuple[float, float]], width: float, colour: str) -> None:
    points = width * INCHES_A_SQUARE * 72
    xs, ys = zip(*centres, strict=True)
    axes.plot(xs, ys, "o", markersize=points, markeredgewidth=0, color=colour)


def _shore(axes: Axes, layout: BoardLayout) -> None:
    frame, rows = layout.frame, layout.board.rows
    land = Box(frame.x, rows, frame.width, frame.y + frame.height - rows)
    _fill(axes, [land], [LAND], linewidths=0)
    # Mountains stand on the land that the fjord leaves free.
    taken = {layout.box(square) for square in range(layout.board.sea + 1, layout.board.home + 1)}
    taken.add(Box(layout.box(layout.board.sea).x - 1, rows))  # the last arrow may pass here
    for x in range(int(frame.x), min(int(frame.x + frame.width), 100)):
        if Box(x, rows) not in taken:
            top = rows + (1.05 if x % 2 else 0.8)
            axes.fill([x + 0.02, x + 0.5, x + 0.98], [rows + 0.1, top, rows + 0.1], color="#7d9c8e")
            axes.fill([x + 0.37, x + 0.5, x + 0.63], [top - 0.24, top, top - 0.24], color=WHITE)


def _squares(axes: Axes, layout: BoardLayout) -> None:
    board = layout.board
    squares = range(1, board.home)
    colours = [FJORD if board.in_fjord(n) else BLUE if n % 2 else WHITE for n in squares]
    _fill(axes, [layout.box(n) for n in squares], colours, edgecolors="#4f86b3", linewidths=0.8)


def _islands(axes: Axes, layout: BoardLayout) -> None:
    boxes = [layout.box(square) for square in layout.board.islands]
    if not boxes:
        return

    def on_each(*spots: tuple[float, float]) -> list[tuple[float, float]]:
        return [(box.x + x, box.y + y) for box in boxes for x, y in spots]

    _fill(axes, boxes, [GREEN], edgecolors=LEAF, linewidths=1.5)
    trunks = [Box(x - 0.03, y, 0.06, 0.2) for x, y in on_each((0.29, 0.06), (0.73, 0.18))]
    _fill(axes, trunks, ["#6b4220"], linewidths=0, zorder=2)
    _dots(axes, on_each((0.29, 0.38), (0.73, 0.5)), 0.42, LEAF)
    lemons = [(0.2, 0.34), (0.37, 0.31), (0.3, 0.48), (0.64, 0.46), (0.81, 0.43), (0.74, 0.6)]
    _dots(axes, on_each(*lemons), 0.11, LEMON)


def _start(axes: Axes, layout: BoardLayout) -> None:
    jetty = layout.box(0)
    _fill(axes, [jetty], [WOOD], edgecolors="#8a5a2b", linewidths=1.5)
    planks = [jetty.y + plank / 3 for plank in range(1, round(jetty.height * 3) - 1)]
    axes.hlines(planks, jetty.x, jetty.x + jetty.width, color="#c79a62", linewidth=0.8)
    axes.add_patch(Circle((0.5, 0.5), 0.42, fill=False, edgecolor=RED, linewidth=3.5, zorder=3))
    _arrow(axes, (jetty.x + jetty.width, 0.5), (0.07, 0.5), bend=0)


def _turns(axes: Axes, layout: BoardLayout) -> None:
    """A red arrow wherever the path climbs to the next row."""
    for before, after in pairwise(layout.box(n) for n in range(1, layout.board.home + 1)):
        if after.y > before.y:
            on_right = before.y % 2 == 0
            x = before.x + (0.98 if on_right else 0.02)
            _arrow(
                axes, (x, before.y + 0.45), (x, after.y + 0.55), bend=0.62 if on_right else -0.62
            )


def _arrow(axes: Axes, start: tuple[float, float], end: tuple[float, float], bend: float) -> None:
    shape = "simple,head_length=11,head_width=12,tail_width=4"
    arrow = FancyArrowPatch(start, end, arrowstyle=shape, connectionstyle=f"arc3,rad={bend}")
    arrow.set(color=RED, linewidth=0, zorder=3)
    axes.add_artist(arrow)


def _home(axes: Axes, layout: BoardLayout) -> None:
    x, y, _, _ = layout.box(layout.board.home)
    _fill(axes, [Box(x + 0.06, y + 0.02, 0.88, 0.62)], ["#ffe9c9"], edgecolors="#8a5a2b")
    axes.fill([x - 0.03, x + 0.5, x + 1.03], [y + 0.64, y + 1.15, y + 0.64], color=RED)


def _numbers(axes: Axes, layout: BoardLayout) -> None:
    size = 16 if layout.board.home <= 1000 else 13
    for square in range(1, layout.board.home):
        box = layout.box(square)
        # The corner keeps a number clear of the boat. Square 1 has its own inside the circle.
        if square == 1:
            _label(axes, 0.36, 0.66, "1", size)
        else:
            _label(axes, box.x + 0.05, box.y + 0.8, str(square), size, "left")


def _label(axes: Axes, x: float, y: float, text: str, size: int, align: str = "center") -> None:
    axes.text(x, y, text, size=size, weight="bold", color=INK, ha=align, va="center", zorder=5)
