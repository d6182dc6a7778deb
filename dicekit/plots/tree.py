"""A probability tree, growing from left to right."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import reduce
from typing import Any

from dicekit.chance.checks import true_or_false
from dicekit.language import figures, in_english, tr
from dicekit.plots.canvas import BELOW_TITLE, HEIGHT, MARGIN, WIDTH, Canvas
from dicekit.plots.drawing import Drawing, Outline, Pen, Point
from dicekit.plots.frame import Scale
from dicekit.plots.lettering import label, shortened, widest
from dicekit.plots.looks import named_paints
from dicekit.plots.palette import BLUE, INK
from dicekit.plots.table import ChartTable, table_of
from dicekit.plots.values import Chance, check_total, checked_chance, checked_mapping
from dicekit.plots.wording import chance_text, short_chance, some

MOST_ENDS, MOST_STAGES = 40, 6
BRANCH = Pen("branch", edge=BLUE, width=2.5)
CASING = Pen("casing", edge=INK, width=3.7, edge_opacity=0.75)  # yellow on white, black on dark
EXAMPLE = '{"six": 1/6, "no six": (5/6, {"six": 1/6, "no six": 5/6})}'
SIZE, ROW, NAME_ROOM, FORK, GAP = 19, 58, 150, 24, 6


@dataclass
class Branch:
    path: tuple[str, ...]
    chances: tuple[Chance, ...]  # of each step of the path
    result: str = ""
    onward: list[Branch] = field(default_factory=list)
    row: float = 0

    @property
    def chance(self) -> Chance:
        return self.chances[-1]

    @property
    def reached(self) -> Chance:
        return math.prod(self.chances)


def probability_tree(
    branches: Mapping[Any, Any], *, totals: bool = True, title: str = tr("Every way it can go")
) -> Drawing:
    """Return a tree of every way that something can go, with each branch's chance.

    Args:
        branches: A dictionary in which each branch is `name: chance`, `name: (chance, result)` or
            `name: (chance, more branches)`.
        totals: Whether each path ends with its own chance.
        title: The chart's heading.
    """
    everything, ends = grown(branches)
    totals = true_or_false(totals, "totals")
    stages = max(len(end.path) for end in ends)
    # A stage is as wide as its widest name or chance: the name is above the line, the chance below.
    widths = [
        FORK + 2 * GAP + min(NAME_ROOM, widest(_words(everything, stage), SIZE))
        for stage in range(1, stages + 1)
    ]
    answers = [_answer(end, totals) for end in ends]
    answer_room = widest([text for answer in answers for text in answer], SIZE, bold=True) + GAP
    needed = sum(widths) + answer_room + 2 * MARGIN + GAP
    height = max(HEIGHT, BELOW_TITLE + ROW * len(ends) + MARGIN)
    canvas = Canvas(label(title), max(WIDTH, needed), height)
    spare = (canvas.width - needed) / stages
    edges = [MARGIN + sum(widths[:stage]) + spare * stage for stage in range(stages + 1)]
    down = Scale(-0.5, len(ends) - 0.5, BELOW_TITLE, height - MARGIN)
    paints = named_paints(name for end in ends for name in end.path)
    for parent in everything:
        for branch in parent.onward:
            stage = len(branch.path)
            start, end = (edges[stage - 1], down(parent.row)), (edges[stage], down(branch.row))
            pen = BRANCH._replace(edge=paints.get(branch.path[-1], BLUE))
            _draw_branch(canvas, pen, branch, (start, end), FORK + spare / 2)
    for last, answer in zip(ends, answers, strict=True):
        _write_answer(canvas, answer, (edges[len(last.path)] + 2 * GAP, down(last.row)), totals)
    return canvas.finish(_description(ends, totals), _table(ends, totals))


def grown(branches: object) -> tuple[list[Branch], list[Branch]]:
    """Every branch from the root on, and those that end a path. Paper draws the same ones."""
    root, ends = Branch((), ()), list[Branch]()
    everything = [root, *_grow(root, branches, ends)]
    return everything, ends


def _grow(parent: Branch, branches: object, ends: list[Branch]) -> Iterator[Branch]:
    """Yield each branch as it is added to the tree, and note in `ends` those that end a path."""
    if len(parent.path) == MOST_STAGES:
        raise ValueError(f"A tree can have {MOST_STAGES} stages at most.")
    for name, value in checked_mapping(branches, "The branches", EXAMPLE, MOST_ENDS).items():
        given, rest = value if isinstance(value, tuple | list) and len(value) == 2 else (value, "")
        chance = checked_chance(given, f"The chance of {label(name)}")
        branch = Branch((*parent.path, label(name)), (*parent.chances, chance))
        parent.onward.append(branch)
        yield branch
        if isinstance(rest, Mapping):
            yield from _grow(branch, rest, ends)
        elif len(ends) == MOST_ENDS:
            raise ValueError(f"A tree can have {MOST_ENDS} paths at most.")
        else:
            branch.result, branch.row = "" if rest is None else label(rest), len(ends)
            ends.append(branch)
    after = f"after {parent.path[-1]}" if parent.path else "at the start"
    check_total((branch.chance for branch in parent.onward), f"The chances {after}")
    parent.row = (parent.onward[0].row + parent.onward[-1].row) / 2


def _words(branches: list[Branch], stage: int) -> list[str]:
    here = [branch for branch in branches if len(branch.path) == stage]
    return [text for branch in here for text in (branch.path[-1], short_chance(branch.chance))]


def _answer(end: Branch, totals: bool) -> list[str]:
    result = shortened(end.result, NAME_ROOM + 30, SIZE, bold=True)
    return [text for text in (result, short_chance(end.reached) if totals else "") if text]


def _draw_branch(canvas: Canvas, pen: Pen, branch: Branch, span: Outline, fork: float) -> None:
    start, end = span
    (bend, y), right = (start[0] + fork, end[1]), end[0]
    line = [start, (bend, y), end]
    if pen != BRANCH:
        canvas.draw(CASING, [line])
    canvas.draw(pen, [line])
    middle = (bend + right) / 2
    canvas.write("name", branch.path[-1], (middle, y - 13), SIZE, room=NAME_ROOM)
    canvas.write("chance", short_chance(branch.chance), (middle, y + 12), SIZE - 1)


def _write_answer(canvas: Canvas, lines: list[str], at: Point, totals: bool) -> None:
    for number, line in enumerate(lines):
        name = "total" if totals and number == len(lines) - 1 else "result"
        y = at[1] + 22 * (number - (len(lines) - 1) / 2)
        canvas.write(name, line, (at[0], y), SIZE, "left", bold=True)


def _description(ends: list[Branch], totals: bool) -> str:
    paths = some([_spoken(end, totals) for end in ends])
    return tr("A probability tree. Its paths are: {paths}.", paths=paths)


def _spoken(end: Branch, totals: bool) -> str:
    path = reduce(lambda a, b: tr("{first} then {second}", first=a, second=b), end.path)
    chance = short_chance(end.reached) if totals else ""
    if end.result and chance:
        return tr("{path} ({result}: {chance})", path=path, result=end.result, chance=chance)
    note = end.result or chance
    return tr("{path} ({note})", path=path, note=note) if note else path


def _table(ends: list[Branch], totals: bool) -> ChartTable:
    has_results = any(end.result for end in ends)
    headings = [tr("Path"), tr("Branches"), *[tr("Result")] * has_results, *[tr("Chance")] * totals]
    return table_of(headings, [_row(end, has_results, totals) for end in ends])


def _row(end: Branch, has_results: bool, totals: bool) -> list[str]:
    path = reduce(lambda a, b: tr("{first}, then {second}", first=a, second=b), end.path)
    steps = figures(" × ".join(in_english(short_chance(chance)) for chance in end.chances))
    extras = [end.result] * has_results + [chance_text(end.reached)] * totals
    return [path, steps, *extras]
