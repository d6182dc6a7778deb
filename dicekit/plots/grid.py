"""The grid of outcomes: every roll of two dice, a cell each."""

from collections.abc import Callable, Iterable
from itertools import product
from typing import Any

from dicekit.chance import Die
from dicekit.chance.checks import function, listed
from dicekit.language import sentences, tr, trn
from dicekit.plots.canvas import BELOW_TITLE, HEIGHT, MARGIN, TYPE, WIDTH, Canvas, rectangle
from dicekit.plots.drawing import Drawing, Pen
from dicekit.plots.frame import KEY_TYPE, Scale, caption
from dicekit.plots.lettering import fitting_size, label, widest
from dicekit.plots.palette import BLUE, INK, WHITE
from dicekit.plots.table import table_of
from dicekit.plots.wording import as_sentence

MOST_FACES = 20
CELL = Pen("cell", fill=INK, fill_opacity=0.09)
SHADED = Pen("shaded", fill=BLUE)
TOP, BOTTOM = BELOW_TITLE + 56, 36
SMALLEST, WIDEST_TEXT, ROW = 16, 90, 30

OfRoll = Callable[[Any, Any], object]


def outcome_grid(
    first: Die | Iterable[Any],
    second: Die | Iterable[Any],
    value: OfRoll | None = None,
    *,
    shaded: OfRoll | None = None,
    title: str = tr("Every roll of two dice"),
    names: Iterable[str] = (tr("First die"), tr("Second die")),
) -> Drawing:
    """Return a grid with a cell for every roll of two dice.

    Args:
        first: The `Die`, or list of faces, that has a row for each face.
        second: The one that has a column for each face.
        value: A function from the two faces to what their cell shows, such as `max`.
        shaded: A function of the two faces that says whether to shade their cell.
        title: The chart's heading.
        names: What the two dice are called.
    """
    down, across = _faces(first), _faces(second)
    sides = [label(name) for name in listed(names, "The names", 2)]
    if len(sides) != 2:
        raise ValueError('Give two names, like ("Red die", "Blue die").')
    value = _both_faces if value is None else function(value, "value", "max")
    test = None if shaded is None else function(shaded, "shaded", "lambda a, b: a == b")
    cells = list(product(range(len(down)), range(len(across))))
    texts = {(row, column): label(value(down[row], across[column])) for row, column in cells}
    dark = {(row, column) for row, column in cells if test and test(down[row], across[column])}
    rows, columns = [label(face) for face in down], [label(face) for face in across]

    canvas, x, y = _laid_out(label(title), rows, columns, texts.values())
    _draw_cells(canvas, x, y, texts, dark)
    _label_sides(canvas, x, y, rows, columns, sides)
    description = tr(
        "A grid of {rows} and {columns}: {outcomes}.",
        rows=trn("{n} row", "{n} rows", len(rows)),
        columns=trn("{n} column", "{n} columns", len(columns)),
        outcomes=trn("{n} outcome", "{n} outcomes", len(cells)),
    )
    if test:
        share = tr("Shaded: {shaded} of {all}", shaded=len(dark), all=len(cells))
        caption(canvas, share, x)
        description = sentences(description, as_sentence(share))
    spoken = texts | {cell: tr("{cell} (shaded)", cell=texts[cell]) for cell in dark}
    body = [[name, *(spoken[row, n] for n in range(len(columns)))] for row, name in enumerate(rows)]
    # Translators: The arrows point along the table's first column, and along its first row.
    corner = tr("{down} ↓ {across} →", down=sides[0], across=sides[1])
    return canvas.finish(description, table_of([corner, *columns], body))


def _faces(die: object) -> tuple[Any, ...]:
    faces = listed(die.faces if isinstance(die, Die) else die, "The faces in a grid", MOST_FACES)
    if not faces:
        raise ValueError("Each side of a grid needs at least one face.")
    return faces


def _both_faces(first: object, second: object) -> str:
    return f"{label(first)}, {label(second)}"


def _laid_out(
    title: str, rows: list[str], columns: list[str], texts: Iterable[str]
) -> tuple[Canvas, Scale, Scale]:
    left = 52 + min(WIDEST_TEXT, widest(rows, TYPE, bold=True))
    column = min(WIDEST_TEXT, widest([*columns, *texts], SMALLEST, bold=True)) + 10
    width = max(WIDTH, left + column * len(columns) + MARGIN)
    height = max(HEIGHT, TOP + ROW * len(rows) + BOTTOM)
    x = Scale(-0.5, len(columns) - 0.5, left, width - MARGIN)
    return Canvas(title, width, height), x, Scale(-0.5, len(rows) - 0.5, TOP, height - BOTTOM)


def _draw_cells(
    canvas: Canvas,
    x: Scale,
    y: Scale,
    texts: dict[tuple[int, int], str],
    dark: set[tuple[int, int]],
) -> None:
    boxes = {
        (r, c): rectangle(x(c - 0.5) + 2, y(r - 0.5) + 2, x(c + 0.5) - 2, y(r + 0.5) - 2)
        for r, c in texts
    }
    canvas.draw(CELL, [box for cell, box in boxes.items() if cell not in dark])
    canvas.draw(SHADED, [box for cell, box in boxes.items() if cell in dark])
    room = x(1) - x(0) - 8
    size = max(SMALLEST, fitting_size(texts.values(), room, TYPE, bold=True))
    for (row, column), text in texts.items():
        is_dark = (row, column) in dark
        at, colour = (x(column), y(row)), WHITE if is_dark else INK
        canvas.write("cell", text, at, size, room=room, colour=colour, bold=is_dark)


def _label_sides(
    canvas: Canvas, x: Scale, y: Scale, rows: list[str], columns: list[str], sides: list[str]
) -> None:
    room = x(1) - x(0) - 8
    size = max(SMALLEST, fitting_size(columns, room, TYPE, bold=True))
    for column, name in enumerate(columns):
        canvas.write("column", name, (x(column), TOP - 14), size, room=room, bold=True)
    for row, name in enumerate(rows):
        canvas.write(
            "row", name, (x.start - 10, y(row)), size, "right", room=WIDEST_TEXT, bold=True
        )
    beside, above = (26, (y.start + y.end) / 2 - 7), ((x.start + x.end) / 2, TOP - 43)
    canvas.write("name", sides[0], beside, KEY_TYPE, room=y.end - y.start, angle=90)
    canvas.write("name", sides[1], above, KEY_TYPE, room=x.end - x.start)
