"""A Boats board on one page, then the boats and dice to cut out for it."""

import math
from collections import Counter
from collections.abc import Iterator
from typing import Any

from dicekit.boats.board import Board, checked_board
from dicekit.boats.dice import face_name
from dicekit.chance import Die
from dicekit.language import commas, figures, tr, trn
from dicekit.plots.board_layout import BoardLayout
from dicekit.plots.looks import COLOURS, looks
from dicekit.plots.palette import WHITE
from dicekit.plots.pips import PIPS
from dicekit.printables.dice import WEATHER, face_marks, ship
from dicekit.printables.paper import Page, Paper, paged, paper_called, title
from dicekit.printables.pdf import pdf_of
from dicekit.printables.rules_cards import GAMES
from dicekit.printables.sea import sea
from dicekit.printables.sketch import SOFT, TINT, Flow, Pen, Sketch, paragraph, side_by_side

SMALLEST_SQUARE, LARGEST_SQUARE, LARGEST_TOKEN = 10, 35, 21
DICE = (tr("Movement die"), tr("Weather Condition die"), tr("Weather Movement die"))
HEAD, KEY = 13, 18
EDGE, TAB = 20, 6
CUT, FOLD = Pen(width=0.4), Pen(SOFT, width=0.25, dashed=True)
LEGEND = tr(
    "Follow the numbers and the arrows. Ideal weather blows you straight up, and off the top is "
    "the fjord’s first square. Stormy weather blows you straight down, and off the bottom is "
    "Start. A square with a lemon tree is an island. Squares with ripples are the fjord: it has "
    "no weather, and you need the exact number to get home."
)


def board_pdf(board: Board, paper: str = "A4") -> bytes:
    """Return the bytes of a PDF of a Boats board and its pieces, ready to print.

    The board is upright or on its side, whichever gives larger squares.

    Args:
        board: The `Board` to print.
        paper: "A4" or "Letter".
    """
    return pdf_of(board_pages(checked_board(board), paper_called(paper)), "Boats")


def board_pages(board: Board, paper: Paper) -> list[Page]:
    side, turned = max((square_side(board, way), way) for way in (paper, paper.turned))
    if side < SMALLEST_SQUARE:
        raise ValueError(
            tr(
                "This board is too large for one {paper} page: its squares would be under "
                "{side} mm wide. Use fewer rows or columns, or a shorter fjord.",
                paper=paper.name,
                side=SMALLEST_SQUARE,
            )
        )
    about = tr(
        "{size} squares, home at {home}",
        size=figures(f"{board.columns} × {board.rows}"),
        home=board.home,
    )
    page, drawn = Sketch(turned.width), sea(board, side)
    page.add(title(turned, GAMES["Boats"], about))
    spare = turned.height - HEAD - KEY - drawn.height
    page.put(drawn, (page.width - drawn.width) / 2, HEAD + spare / 2)
    legends = (paragraph(LEGEND, page.width, size) for size in (9, 8, 7, 6))
    legend = next(one for one in legends if one.height <= KEY)
    page.put(legend, 0, turned.height - legend.height)
    head = title(paper, tr("Boats and dice to cut out"))
    footer = tr("Boats: {about}", about=about)
    pieces = paged(paper, lambda _: head, _pieces(board, side, paper.width), footer, 4)
    return [Page(turned, page, footer), *pieces]


def square_side(board: Board, paper: Paper) -> float:
    frame = BoardLayout(board).frame
    room = paper.height - HEAD - KEY
    return min(paper.width / frame.width, room / frame.height, LARGEST_SQUARE)


def _pieces(board: Board, square: float, width: float) -> Iterator[Sketch]:
    side = min(square * 0.8, LARGEST_TOKEN)
    tokens = []
    for look in looks(COLOURS):
        tokens.append(Sketch(side, side))
        tokens[-1].box(0, 0, side, side, CUT)
        tokens[-1].put(ship(look, side * 0.82), side * 0.09, side * 0.09)
    fleet = paragraph(
        tr("One for each player. They fit this board’s squares."), width, 10, tr("Longships.")
    )
    fleet.add(side_by_side(tokens, width, 2), 1.5)
    yield fleet
    dice = board.dice
    for name, one in zip(DICE, (dice.movement, dice.condition, dice.rows), strict=True):
        faces = fewest_faces(one)
        if 6 % len(faces) == 0:
            yield _cube(name, sorted(faces * (6 // len(faces))), width)
        else:
            yield from _slips(name, faces, width)


def fewest_faces(die: Die) -> list[Any]:
    """The shortest list of faces that has the same chances."""
    counts = Counter(die.faces)
    common = math.gcd(*counts.values())
    return [face for face, times in counts.items() for _ in range(times // common)]


def _cube(name: str, faces: list[Any], width: float) -> Sketch:
    sketch, left = Flow(width, 3 * EDGE), 4 * EDGE + TAB + 8
    # The Weather Movement die has numerals, so that it is not taken for the Movement die.
    sketch.put(_net(faces, pips=name is DICE[0] and set(faces) <= set(PIPS)), 0, 0)
    words = paragraph("", width - left, 13, name)
    words.add(paragraph(commas(map(face_name, faces)), words.width, 10, tr("Faces:")), 1)
    how = tr(
        "Cut round the outside. Fold back on the dashed lines. Glue the grey tabs inside the cube."
    )
    words.add(paragraph(how, words.width, 10), 2)
    sketch.put(words, left, EDGE * 0.8)
    return sketch


def _net(faces: list[Any], pips: bool) -> Sketch:
    """A cross of six faces. Each of the seven seams has one tab."""
    net = Sketch(4 * EDGE + TAB, 3 * EDGE)
    # Faces from the two ends of the list are opposite each other, as on a real die.
    places = [(1, 0), (0, 1), (1, 1), (3, 1), (2, 1), (1, 2)]
    for face, (column, row) in zip(faces, places, strict=True):
        net.box(column * EDGE, row * EDGE, EDGE, EDGE, Pen("", WEATHER.get(str(face), WHITE)))
        net.put(face_marks(face, EDGE, pips, named=True), column * EDGE, row * EDGE)
    seams = [((x, y), (x + 1, y), (0, out)) for x in (0, 2, 3) for y, out in ((1, -1), (2, 1))]
    for (x, y), (end_x, end_y), (out_x, out_y) in [*seams, ((4, 1), (4, 2), (1, 0))]:
        in_x, in_y = (end_x - x) * 4, (end_y - y) * 4
        tab = [
            (x * EDGE, y * EDGE),
            (x * EDGE + in_x + out_x * TAB, y * EDGE + in_y + out_y * TAB),
            (end_x * EDGE - in_x + out_x * TAB, end_y * EDGE - in_y + out_y * TAB),
            (end_x * EDGE, end_y * EDGE),
        ]
        net.stroke(tab, Pen("", TINT))
        net.stroke(tab, CUT)
        if out_y:
            middle = (x + 0.5) * EDGE, y * EDGE + out_y * TAB / 2
            net.write(*middle, tr("glue", context="on a tab"), 8, align=0.5, room=EDGE - 7)
    folds = [[(0, y), (4, y)] for y in (1, 2)] + [[(x, 1), (x, 2)] for x in range(1, 5)]
    cuts = [[(1, 1), (1, 0), (2, 0), (2, 1)], [(1, 2), (1, 3), (2, 3), (2, 2)], [(0, 1), (0, 2)]]
    for lines, pen in ((folds, FOLD), (cuts, CUT)):
        for line in lines:
            net.stroke([(x * EDGE, y * EDGE) for x, y in line], pen)
    return net


def _slips(name: str, faces: list[Any], width: float) -> Iterator[Sketch]:
    how = trn(
        "No cube has these chances. Cut out the {n} card and shake it in a cup. "
        "To roll, draw one without looking, then put it back.",
        "No cube has these chances. Cut out the {n} cards and shake them in a cup. "
        "To roll, draw one without looking, then put it back.",
        len(faces),
    )
    across = int(width // EDGE)
    for start in range(0, len(faces), across):
        row = Flow(width) if start else paragraph(how, width, 10, tr("{die}.", die=name))
        top = row.height + (0 if start else 1.5)
        for place, face in enumerate(faces[start : start + across]):
            row.box(place * EDGE, top, EDGE, EDGE, CUT._replace(fill=WEATHER.get(str(face), "")))
            row.put(face_marks(face, EDGE, pips=False, named=True), place * EDGE, top)
        yield row
