"""A number for each square of a Boats board, as a shade and in figures."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from dicekit.boats import Board
from dicekit.boats.board import checked_board
from dicekit.chance.checks import listed, plain, shown, true_or_false, whole_number
from dicekit.chance.spelling import decimal_text, percent_text
from dicekit.language import figures, in_english, tr
from dicekit.plots.board_layout import BoardLayout
from dicekit.plots.canvas import BELOW_TITLE, HEIGHT, MARGIN, WIDTH, Canvas, rectangle
from dicekit.plots.drawing import Drawing, Outline, Pen
from dicekit.plots.frame import KEY_TYPE, Scale
from dicekit.plots.lettering import fitting_size, label, text_width
from dicekit.plots.palette import ORANGE, WHITE, readable_on
from dicekit.plots.table import table_of
from dicekit.plots.values import Chance, checked_chance, is_number
from dicekit.plots.wording import number_text, tallest
from dicekit.teaching.pictures import Sea

# Each is darker than the last, so the order survives grey print.
SHADES = ("#f1f7fd", "#d3e5f7", "#afd0f0", "#85b6e6", "#5898da", "#2474cc", "#16539c", "#0b356b")
EDGE = "#76849a"
EMPTY = Pen("empty", WHITE, EDGE)  # on a dark page too, where a dark square would read as high
ISLAND = Pen("island", fill="#3a9a4a")
FJORD = Pen("fjord", edge=ORANGE, width=3.5)
KEY_HEIGHT = 44
LETTERED, LONGEST_LETTERED = 46, 30  # the side of a square with figures, and the most in a line


def board_heat_map(
    values: Mapping[int, Chance] | Iterable[Chance],
    board: Board | None = None,
    *,
    chances: bool = True,
    top: Chance | None = None,
    title: str = tr("Where the boat may be"),
    unit: str = tr("Chance"),
) -> Drawing:
    """Return a map of a Boats board, darker where a square's number is higher.

    Args:
        values: A number for each square, from 0 (the start) to home, as a list or a dictionary.
        board: The `Board`. Without it, the standard one is drawn.
        chances: Whether the numbers are chances, to be shown as percentages.
        top: The number that gets the darkest shade. Without it, one is chosen to suit.
        title: The chart's heading.
        unit: What the numbers are, for the table.
    """
    board, chances = checked_board(board), true_or_false(chances, "chances")
    numbers = _checked_values(values, board, chances)
    # Chance piles up at the start and at home, which would leave every other square pale.
    afloat = [n for square, n in numbers.items() if not chances or 0 < square < board.home]
    darkest = (max(afloat, default=0) or max(numbers.values()) or 1) if top is None else plain(top)
    if not is_number(darkest) or darkest <= 0:
        raise ValueError(f"top must be a number above 0, not {shown(top)}.")
    shades = {
        square: SHADES[int(min(len(SHADES) - 1, number / darkest * len(SHADES)))]
        for square, number in numbers.items()
    }
    sheet = _Sheet(label(title), board)
    sheet.shade(shades)
    if sheet.side >= LETTERED:
        sheet.letter({square: _figure(n, chances) for square, n in numbers.items()}, shades)
    spell = percent_text if chances else number_text
    more = "+" if max(numbers.values()) > darkest else ""
    darkest_text = figures(in_english(spell(darkest)) + more)
    sheet.key(darkest_text, any(island not in shades for island in board.islands))
    names, highest = [sheet.names[square] for square in numbers], max(numbers.values())
    description = tr(
        "A map of the board, darker where the number is higher. Highest: {squares}, at {value}.",
        squares=tallest(names, list(numbers.values())),
        value=spell(highest),
    )
    heading = tr("Value") if in_english(unit) == "Chance" and not chances else label(unit)
    rows = zip(names, map(spell, numbers.values()), strict=True)
    return sheet.canvas.finish(description, table_of([tr("Square"), heading], rows))


def _checked_values(values: Any, board: Board, chances: bool) -> dict[int, Chance]:
    if not isinstance(values, Mapping):
        values = dict(enumerate(listed(values, "The values for this board", board.home + 1)))
    if not values:
        raise ValueError("Give a value for at least one square, like {0: 1}.")
    numbers = {}
    for square, given in values.items():
        value = checked_chance(given, "A square's chance") if chances else plain(given)
        if not is_number(value) or value < 0:
            raise ValueError(f"A square's value must be a number from 0 up, not {shown(value)}.")
        numbers[whole_number(square, "A square", 0, board.home)] = value
    return dict(sorted(numbers.items()))


def _figure(number: Chance, is_chance: bool) -> str:
    """Short enough for a square. The table has one more place."""
    if is_chance:
        return percent_text(number, 0)
    return decimal_text(number, 0) if number >= 99.95 else number_text(number, 1)


class _Sheet:
    """The board, fitted to a canvas."""

    def __init__(self, title: str, board: Board) -> None:
        self.board, self.names, layout = board, Sea(board).targets, BoardLayout(board)
        boxes = {square: layout.box(square) for square in range(1, board.home + 1)}
        boxes[0] = boxes[1]._replace(x=-1.2)  # one square serves for the jetty
        west = min(box.x for box in boxes.values())
        wide, high = max(box.x + 1 for box in boxes.values()) - west, boxes[board.home].y + 1
        around = BELOW_TITLE + KEY_HEIGHT
        self.side = min((WIDTH - 2 * MARGIN) / wide, (HEIGHT - around) / high, 80)
        if max(wide, high) <= LONGEST_LETTERED:
            self.side = max(self.side, LETTERED)
        width = max(WIDTH, wide * self.side + 2 * MARGIN)
        self.canvas = Canvas(title, width, max(HEIGHT, high * self.side + around))
        left = (width - wide * self.side) / 2
        bottom = (self.canvas.height - KEY_HEIGHT + BELOW_TITLE + high * self.side) / 2
        x = Scale(west, west + 1, left, left + self.side)
        y = Scale(0, 1, bottom, bottom - self.side)
        self.corners = {square: (x(box.x), y(box.y + 1)) for square, box in sorted(boxes.items())}

    def outline(self, square: int) -> Outline:
        x, y = self.corners[square]
        return rectangle(x, y, x + self.side, y + self.side)

    def shade(self, shades: Mapping[int, str]) -> None:
        alike = defaultdict(list)
        for square in self.corners:
            alike[shades.get(square)].append(self.outline(square))
        width = min(1, self.side / 20)
        self.canvas.draw(EMPTY._replace(width=width), alike.pop(None, []))
        for shade in SHADES:
            self.canvas.draw(Pen("square", shade, EDGE, width), alike[shade])
        self.canvas.draw(FJORD._replace(width=3.5 * width), self._fjord_shore())
        bare = [square for square in self.board.islands if square not in shades]
        self.canvas.draw(ISLAND, [_island(*self.corners[square], self.side) for square in bare])

    def letter(self, texts: Mapping[int, str], shades: Mapping[int, str]) -> None:
        side = self.side
        for square, (x, y) in self.corners.items():
            colour = readable_on(shades.get(square, WHITE))
            name, corner = self.names[square], (x + 4, y + side * 0.21)
            size = fitting_size([name], side - 5, side * 0.27)
            self.canvas.write("square", name, corner, size, "left", colour=colour)
            if text := texts.get(square):
                size = fitting_size([text], side * 0.84, side * 0.36, bold=True)
                at = (x + side / 2, y + side * 0.66)
                self.canvas.write("value", text, at, size, colour=colour, bold=True)

    def key(self, darkest: str, shows_islands: bool) -> None:
        canvas, x, y = self.canvas, MARGIN + 20.0, self.canvas.height - 20
        canvas.write("key", "0", (MARGIN, y), KEY_TYPE, "left")
        for shade in SHADES:
            canvas.draw(Pen("key", shade, EDGE, 1), [rectangle(x, y - 9, x + 20, y + 9)])
            x += 20
        canvas.write("key", darkest, (x + 8, y), KEY_TYPE, "left", room=150)
        fjord, island = tr("Fjord"), tr("Island")
        x = canvas.width - MARGIN - text_width(fjord, KEY_TYPE)
        canvas.write("key", fjord, (x, y), KEY_TYPE, "left")
        box = rectangle(x - 28, y - 9, x - 8, y + 9)
        canvas.draw(FJORD._replace(name="key", width=3), [[*box, box[0]]])
        if shows_islands:
            x -= 48 + text_width(island, KEY_TYPE)
            canvas.write("key", island, (x, y), KEY_TYPE, "left")
            canvas.draw(ISLAND._replace(name="key"), [_island(x - 38, y - 23, 36)])

    def _fjord_shore(self) -> list[Outline]:
        outlines = map(self.outline, range(self.board.sea + 1, self.board.home))
        return [[*outline, outline[0]] for outline in outlines]


def _island(x: float, y: float, side: float) -> Outline:
    """A tree on a mound."""
    half = [(0.36, 0.9), (0.22, 0.78), (0.04, 0.75), (0.04, 0.66), (0.2, 0.66), (0, 0.34)]
    corners = [*half, *((-across, down) for across, down in reversed(half[:-1]))]
    return [(x + side * (0.5 + across), y + side * down) for across, down in corners]
