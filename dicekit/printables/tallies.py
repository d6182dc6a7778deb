"""Scoresheets for Going to Boston, and tally sheets."""

from collections.abc import Sequence

from dicekit.curriculum.outline import Outline
from dicekit.language import sentences, tr, trn
from dicekit.printables.paper import NAME, Page, Paper, dotted, label_width, title
from dicekit.printables.rules_cards import DICE, GAMES, ROLLS, ROUND, SCORE, SO_FAR, TOTAL
from dicekit.printables.sketch import SOFT, Pen, Sketch, paragraph, table, width_of

KEEPING = tr(
    "Write down the die that you keep from each roll, then add. The highest total wins a point."
)
CHOOSING = tr("Keep one or more dice from each roll, then add. The highest total wins a point.")
ADDING = tr("Add each round’s score to your total so far. At the end, the highest total wins.")
FOR_A_GROUP, FOR_ONE = tr("Scoresheet for 2 to 4 players"), tr("My scoresheet")
BLANK = "_" * 10
TALLEST_ROW = 32


def scoresheet_pages(paper: Paper) -> list[Page]:
    return _point_sheets(paper, GAMES["Going to Boston"], KEEPING, [*ROLLS, TOTAL])


def keep_any_pages(paper: Paper) -> list[Page]:
    return _point_sheets(paper, tr("Keep any"), CHOOSING, [*DICE, TOTAL])


def totals_pages(paper: Paper) -> list[Page]:
    """One page for a table of four, and one with large boxes for a single player."""
    game = tr("Running totals")
    group = _opening(paper, game, FOR_A_GROUP, ADDING)
    _ending(group)
    widths = [24, *[(paper.width - 24) / 4] * 4]
    group.add(table([], [[tr("Player")]], widths, 12, 12), 5)
    rows = [[number] for number in range(1, 16)]
    headings = [ROUND, *[SCORE, SO_FAR] * 4]
    _fill(group, paper, headings, rows, [24, *[widths[1] / 2] * 8], gap=0)
    own = _opening(paper, game, FOR_ONE, ADDING, name=NAME)
    _ending(own)
    _fill(own, paper, [ROUND, *ROLLS, SCORE, SO_FAR], rows[:12], [paper.width / 6] * 6)
    return [Page(paper, sketch, _footer(game)) for sketch in (group, own)]


def _footer(game: str) -> str:
    return tr("{game} scoresheet", game=game)


def _ending(sketch: Sketch) -> None:
    words = tr("We race to a total of {blank} .     Or: we play {blank} rounds.", blank=BLANK)
    sketch.add(paragraph(words, sketch.width, 12), 6)


def _point_sheets(paper: Paper, game: str, how: str, columns: Sequence[str]) -> list[Page]:
    """One page for a table of four, and one with large boxes for a single player."""
    group = _opening(paper, game, FOR_A_GROUP, how)
    half = (paper.width - 6) / 2
    widths = [24, *[(paper.width - 24) / 4] * 4]
    group.add(table([tr("Players"), "", "", "", ""], [[tr("Points")]], widths, 12, 14), 3)
    top = group.height + 4
    tall = (paper.height - top + 4) / 4
    column = min(17, max(15, *(width_of(one, 10, bold=True) + 2 for one in columns)))
    for place in range(8):
        widths = [half - 4 * column, *[column] * 4]
        headings = [tr("Round {number}", number=place + 1), *columns]
        one = table(headings, [[]] * 4, widths, (tall - 4 - 7.1) / 4, 10)
        group.put(one, place % 2 * (half + 6), top + place // 2 * tall)
    own = _opening(paper, game, FOR_ONE, how, name=NAME)
    rows = [[number] for number in range(1, 11)]
    _fill(own, paper, [ROUND, *columns, tr("Point?")], rows, [paper.width / 6] * 6)
    return [Page(paper, sketch, _footer(game)) for sketch in (group, own)]


def blank_tally_pages(paper: Paper) -> list[Page]:
    how = tr("Make one mark for each result. Draw every fifth mark across the four before it.")
    sketch = _opening(paper, tr("Tally sheet"), "", how, name=NAME)
    _field(sketch, tr("We are counting"))
    return [_tally(sketch, paper, tr("Result"), [""] * 12, tr("Tally sheet"))]


def lesson_tally_pages(lesson: Outline, paper: Paper) -> list[Page]:
    pages = []
    for experiment in lesson.plan.experiments.values():
        how = sentences(
            experiment.how or tr("Roll for one result."),
            trn(
                "Do this {n} time, and make one mark.",
                "Do this {n} times, and make one mark each time.",
                experiment.size,
            ),
            tr("Then add up the whole class’s results."),
        )
        aside = tr("Lesson {number}", number=lesson.number) if lesson.number else ""
        sketch = _opening(paper, experiment.title, aside, how, name=NAME)
        footer = dotted(lesson.heading, tr("tally sheet"))
        pages.append(_tally(sketch, paper, experiment.outcome, experiment.outcomes, footer))
    return pages


def _opening(paper: Paper, heading: str, aside: str, how: str, name: str = "") -> Sketch:
    sketch = title(paper, heading, aside, 18)
    if name:
        _field(sketch, name)
    sketch.add(paragraph(how, paper.width, 12 if name else 10), 4 if name else 2)
    return sketch


def _field(sketch: Sketch, label: str) -> None:
    sketch.height += 13
    sketch.write(0, sketch.height - 3, label, 12)
    start = label_width(label)
    sketch.stroke([(start, sketch.height), (sketch.width, sketch.height)], Pen(SOFT))


def _tally(
    sketch: Sketch, paper: Paper, outcome: str, outcomes: Sequence[object], footer: str
) -> Page:
    rows = [[one] for one in (*outcomes, tr("All", context="the last row of a tally"))]
    headings = [outcome, tr("Tally", context="tally marks"), tr("My total"), tr("Class total")]
    first = min(64, max(44, *(width_of(one, 12, bold=True) + 3 for one in (outcome, *outcomes))))
    totals = [max(26, width_of(one, 12, bold=True) + 4) for one in headings[2:]]
    _fill(sketch, paper, headings, rows, [first, paper.width - first - sum(totals), *totals])
    return Page(paper, sketch, footer)


def _fill(
    sketch: Sketch,
    paper: Paper,
    headings: Sequence[str],
    rows: Sequence[Sequence[object]],
    widths: Sequence[float],
    gap: float = 5,
) -> None:
    """A table whose rows share the rest of the page."""
    row = min(TALLEST_ROW, (paper.height - sketch.height - 14) / len(rows))
    sketch.add(table(headings, rows, widths, row, 12), gap)
