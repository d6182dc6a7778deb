"""Every kind of picture that a question can show, drawn for paper."""

import math
from typing import NamedTuple

from dicekit.language import in_english
from dicekit.language.languages import ENGLISH, language, speaking
from dicekit.plots.board_layout import BoardLayout
from dicekit.plots.counts import count_ticks
from dicekit.plots.palette import WHITE
from dicekit.plots.pips import PIPS
from dicekit.plots.tree import grown
from dicekit.plots.wording import short_chance
from dicekit.printables.dice import BLUE_DIE, WEATHER, die
from dicekit.printables.sea import sea, track
from dicekit.printables.sketch import (
    FAINT,
    INK,
    SOFT,
    Flow,
    Pen,
    Sketch,
    Words,
    side_by_side,
    table,
    width_of,
)
from dicekit.printables.tens import tens_picture
from dicekit.teaching.pictures import (
    Bars,
    Blocks,
    Code,
    DiceRow,
    FrequencyTree,
    Grid,
    NumberLine,
    Picture,
    Sea,
    Sheet,
    Tallies,
    Track,
    Tree,
    Venn,
)


class Scale(NamedTuple):
    """Type is in points. A die's side and a line to write on are in millimetres."""

    type: float
    die: float
    line: float


def drawn_picture(picture: Picture, width: float, scale: Scale) -> Sketch:
    match picture:
        case DiceRow():
            return _dice_row(picture, width, scale)
        case Sheet():
            return _sheet(picture, width, scale)
        case Track():
            return track(picture, width, 15.8)
        case NumberLine() | Blocks():
            return tens_picture(picture, width)
        case Sea(board, boats):
            return sea(board, min(12.5, width / BoardLayout(board).frame.width), boats)
        case Grid():
            return _grid(picture, width)
        case Tallies():
            return _tallies(picture, scale)
    return _chart(picture, width, scale)


def _chart(picture: Picture, width: float, scale: Scale) -> Sketch:
    match picture:
        case Bars():
            return _bars(picture)
        case Tree():
            return _tree(picture, width)
        case Venn():
            return _venn(picture)
        case FrequencyTree():
            return _frequency_tree(picture)
        case Code():
            return _code(picture, width, scale)
    raise ValueError(f"A picture of the kind {picture.kind} cannot be printed.")


def _dice_row(row: DiceRow, width: float, scale: Scale) -> Sketch:
    pips = all(face in PIPS or face in WEATHER for face in row.faces)
    dice = []
    for place, face in enumerate(row.faces):
        caption = row.captions[place] if place < len(row.captions) else ""
        one = Sketch(max(scale.die, width_of(caption, 9)))
        drawn = die(face, scale.die, pips, BLUE_DIE if in_english(caption) == "rows" else WHITE)
        one.put(drawn, (one.width - scale.die) / 2, 0)
        if caption:
            one.write(one.width / 2, scale.die + 3, caption, 9, align=0.5)
        one.height += 5 if row.captions else 0
        dice.append(one)
    with speaking(ENGLISH if row.spells_a_word else language()):
        shown = side_by_side(dice, width, scale.die * 0.24)
    sketch = Flow(min(width, max(shown.width + 2, width_of(row.label, scale.type - 2, bold=True))))
    if row.label:
        sketch.write(0, 2, row.label, scale.type - 2, bold=True, room=width)
    sketch.put(shown, 0, 5.5 if row.label else 0)
    return sketch


def _sheet(sheet: Sheet, width: float, scale: Scale) -> Sketch:
    size = scale.type - 1
    columns = zip(sheet.headings, *sheet.rows, strict=True)
    widths = [max(8, *(width_of(c, size, True) for c in cells)) + 5 for cells in columns]
    shrink = min(1, width / sum(widths))
    widths = [one * shrink for one in widths]
    return table(sheet.headings, sheet.rows, widths, size * 0.64, size * shrink)


def _code(code: Code, width: float, scale: Scale) -> Sketch:
    """The type is not monospaced, so each space of an indent is given the width of a digit."""
    size, margin = scale.type - 1, 3
    sketch, line = Sketch(0, margin), size * 0.48
    for text in code.text.splitlines():
        words = text.lstrip()
        left = margin + (len(text) - len(words)) * width_of("0", size)
        sketch.write(left, sketch.height + line / 2, words, size, room=width - left - margin)
        sketch.width = min(width, max(sketch.width, left + width_of(words, size) + margin))
        sketch.height += line if words else line / 2
    sketch.height += margin
    sketch.box(0, 0, sketch.width, sketch.height, Pen(SOFT, width=0.25), 2)
    return sketch


def _grid(grid: Grid, width: float) -> Sketch:
    side = min(10, width / (len(grid.second) + 1))
    sketch = Sketch(side * (len(grid.second) + 1), side * (len(grid.first) + 1))
    pips = all(face in PIPS for face in (*grid.first, *grid.second))
    for column, b in enumerate(grid.second, 1):
        sketch.put(die(b, side - 2, pips, BLUE_DIE), column * side + 1, 0.5)
    for row, a in enumerate(grid.first, 1):
        sketch.put(die(a, side - 2, pips), 0.5, row * side + 1)
        for column, b in enumerate(grid.second, 1):
            pen = Pen(SOFT, "#bdbdbd" if (a, b) in grid.shaded else "", 0.25)
            sketch.box(column * side, row * side, side, side, pen)
            middle = (column + 0.5) * side, (row + 0.5) * side
            sketch.write(*middle, grid.targets[a, b], 9, align=0.5, room=side - 1.5)
    return sketch


def _tallies(tallies: Tallies, scale: Scale) -> Sketch:
    size, row, bundle = scale.type - 1, 8.5, 12
    names = max(width_of(name, size, bold=True) for name in tallies.counts) + 6
    marks = bundle * max(2, math.ceil(max(tallies.counts.values()) / 5)) + 4
    sketch = table((), [[name] for name in tallies.counts], [names, marks], row, size)
    for place, total in enumerate(tallies.counts.values()):
        top, bottom = place * row + 1.6, (place + 1) * row - 1.6
        for mark in range(total):
            left = names + 3.5 + mark // 5 * bundle
            x = left + mark % 5 * 2.1
            across = [(left - 1.3, bottom - 0.8), (left + 7.6, top + 0.8)]
            sketch.stroke(across if mark % 5 == 4 else [(x, top), (x, bottom)], Pen(width=0.45))
    return sketch


def _bars(bars: Bars) -> Sketch:
    ticks = count_ticks(bars.counts.values())
    least = max(19, width_of(bars.title, 12, bold=True) / len(bars.counts))
    slot = max(least, *(width_of(name, 11) + 3 for name in bars.counts))
    left, top, floor = width_of(ticks[max(ticks)], 10) + 6, 12, 54
    sketch = Sketch(left + slot * len(bars.counts), floor + 11)
    middle, room = (left + sketch.width) / 2, sketch.width - left
    sketch.write(middle, 2.5, bars.title, 12, bold=True, align=0.5, room=room)
    sketch.write(0, 7, bars.unit, 9, bold=True)
    rise = (floor - top) / max(ticks)
    for tick, text in ticks.items():
        y = floor - tick * rise
        sketch.stroke([(left, y), (sketch.width, y)], FAINT if tick else Pen())
        sketch.write(left - 1.5, y, text, 10, align=1)
    for place, (name, total) in enumerate(bars.counts.items()):
        x, tall = left + (place + 0.5) * slot, total * rise
        sketch.box(x - slot * 0.3, floor - tall, slot * 0.6, tall, Pen(INK, "#a9cdee", 0.45))
        sketch.write(x, floor + 3.3, name, 11, align=0.5)
    sketch.write(middle, floor + 8.7, bars.outcome, 9, bold=True, align=0.5, room=room)
    return sketch


def _venn(venn: Venn) -> Sketch:
    sketch = Sketch(64, 40)
    sketch.box(0, 0, sketch.width, sketch.height)
    for x in (23, 41):
        sketch.disc(x, 22.5, 15, Pen(width=0.45))
    for name, x, align in zip(venn.names, (10, 54), (0, 1), strict=True):
        sketch.write(x, 4, name, 10, bold=True, align=align, room=21)
    for count, x in ((venn.first_only, 17), (venn.both, 32), (venn.second_only, 47)):
        sketch.write(x, 22.5, count, 11, align=0.5, room=9)
    sketch.write(58.5, 36, venn.neither, 11, align=0.5, room=9)
    return sketch


def _frequency_tree(tree: FrequencyTree) -> Sketch:
    stage, high, box = 36, 10, 12
    sketch = Sketch(2 * stage + box, high * tree.rows)
    for column, row, before, name, count in tree.boxes:
        x, y = column * stage, (row + 0.6) * high
        if column:
            sketch.stroke([(x - stage + box, (before + 0.6) * high), (x - 18, y), (x, y)])
            sketch.write(x - 9, y - 2.5, name, 10, align=0.5, room=16)
        sketch.box(x, y - 3.5, box, 7, corner=1.5)
        if count != "":
            sketch.write(x + box / 2, y, count, 11, align=0.5, room=box - 2)
    return sketch


def _tree(tree: Tree, width: float) -> Sketch:
    (everything, ends), high = grown(tree.branches), 12
    stages = max(len(end.path) for end in ends)
    sketch, stage = Sketch(width, high * (len(ends) + 0.5)), min(40, (width - 30) / stages)
    sketch.write(0, 2.5, tree.title, 11, bold=True)
    for parent in everything:
        x, fork = stage * len(parent.path), high * (parent.row + 1)
        if parent.result:
            sketch.write(x + 2, fork, parent.result, 10, bold=True)
        for branch in parent.onward:
            y = high * (branch.row + 1)
            sketch.stroke([(x, fork), (x + 7, y), (x + stage, y)], Pen(width=0.4))
            sketch.write(x + 8, y - 2.8, branch.path[-1], 10, room=stage - 10)
            sketch.write(x + 8, y + 2.8, short_chance(branch.chance), 10)
    # It takes no more width than it needs, which may leave room for working beside it.
    words = (mark for mark in sketch.marks if isinstance(mark, Words))
    rights = (one.x + width_of(one.text, one.size, one.bold) for one in words)
    sketch.width = max(stage * stages, *rights)
    return sketch
