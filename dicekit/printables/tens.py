"""A number line and base-ten blocks, drawn for paper."""

from dicekit.game.players import called
from dicekit.printables.sketch import INK, TINT, Pen, Sketch, solid
from dicekit.teaching.pictures import Blocks, NumberLine

LINE_WIDTH, MARGIN = 128, 9
UNIT = 3.2
CUBE = Pen(INK, TINT, 0.25)


def tens_picture(picture: NumberLine | Blocks, width: float) -> Sketch:
    return _blocks(picture) if isinstance(picture, Blocks) else _number_line(picture, width)


def _number_line(line: NumberLine, width: float) -> Sketch:
    """The flags hang below the line, which leaves room above it to draw jumps."""
    sketch, level = Sketch(min(width, LINE_WIDTH), 27), 11

    def x_of(number: int) -> float:
        return MARGIN + line.share(number) * (sketch.width - 2 * MARGIN)

    sketch.stroke([(x_of(line.first), level), (x_of(line.last), level)], Pen(width=0.45))
    for number in range(line.first, line.last + 1):
        x, reach = x_of(number), 1.2 if number % 5 else 1.9 if number % 10 else 2.6
        sketch.stroke([(x, level - reach), (x, level + reach)])
        if number % 10 == 0 or number in (line.first, line.last):
            sketch.write(x, level + 5.3, number, 11, align=0.5)
    flags = sorted(line.flags.items(), key=lambda flag: flag[1])
    for place, (name, number) in enumerate(flags):
        x, is_behind = x_of(number), place == 0 and len(flags) > 1
        sketch.disc(x, level, 1.3, solid(INK))
        if number % 10:  # or it would strike out the ten's own number
            sketch.stroke([(x, level), (x, level + 3)], Pen(width=0.6))
        sketch.stroke([(x, level + 8), (x, level + 16)], Pen(width=0.6))
        beside = x - 1.2 if is_behind else x + 1.2
        room = beside if is_behind else sketch.width - beside
        for y, words in ((level + 10, called(name)), (level + 14.3, number)):
            sketch.write(beside, y, words, 10, bold=True, align=float(is_behind), room=room)
    return sketch


def _blocks(shown: Blocks) -> Sketch:
    step = UNIT * 1.5
    sketch = Sketch(step * (shown.tens + 6), UNIT * 10)
    for rod in range(shown.tens):
        for cube in range(10):
            sketch.box(rod * step, cube * UNIT, UNIT, UNIT, CUBE)
    for cube in range(shown.ones):
        row, column = divmod(cube, 5)
        sketch.box((shown.tens + 1 + column) * step, row * step, UNIT, UNIT, CUBE)
    return sketch
