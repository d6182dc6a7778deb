"""Scoresheets for Going to Boston, and tally sheets."""

from collections.abc import Sequence

from dicekit.curriculum.outline import Outline
from dicekit.printables.paper import Page, Paper, title
from dicekit.printables.sketch import SOFT, Pen, Sketch, paragraph, table

ROLLS = ("Roll 1", "Roll 2", "Roll 3", "Total")
KEEPING = (
    "Write down the die that you keep from each roll, then add. The highest total wins a point."
)
DICE = ("Die 1", "Die 2", "Die 3", "Total")
CHOOSING = "Keep one or more dice from each roll, then add. The highest total wins a point."
ADDING = "Add each round’s score to your total so far. At the end, the highest total wins."
TALLEST_ROW = 32


def scoresheet_pages(paper: Paper) -> list[Page]:
    return _point_sheets(paper, "Going to Boston", KEEPING, ROLLS)


def keep_any_pages(paper: Paper) -> list[Page]:
    return _point_sheets(paper, "Keep any", CHOOSING, DICE)


def totals_pages(paper: Paper) -> list[Page]:
    """One page for a table of four, and one with large boxes for a single player."""
    group = _opening(paper, "Running totals", "Scoresheet for 2 to 4 players", ADDING)
    _ending(group)
    widths = [24, *[(paper.width - 24) / 4] * 4]
    group.add(table([], [["Player"]], widths, 12, 12), 5)
    rows = [[number] for number in range(1, 16)]
    headings = ["Round", *["Score", "So far"] * 4]
    _fill(group, paper, headings, rows, [24, *[widths[1] / 2] * 8], gap=0)
    own = _opening(paper, "Running totals", "My scoresheet", ADDING, name="Name")
    _ending(own)
    _fill(own, paper, ["Round", *ROLLS[:-1], "Score", "So far"], rows[:12], [paper.width / 6] * 6)
    return [Page(paper, sketch, "Running totals scoresheet") for sketch in (group, own)]


def _ending(sketch: Sketch) -> None:
    words = "We race to a total of __________ .     Or: we play __________ rounds."
    sketch.add(paragraph(words, sketch.width, 12), 6)


def _point_sheets(paper: Paper, game: str, how: str, columns: Sequence[str]) -> list[Page]:
    """One page for a table of four, and one with large boxes for a single player."""
    group = _opening(paper, game, "Scoresheet for 2 to 4 players", how)
    half = (paper.width - 6) / 2
    group.add(
        table(
            ["Players", "", "", "", ""], [["Points"]], [24, *[(paper.width - 24) / 4] * 4], 12, 14
        ),
        3,
    )
    top = group.height + 4
    tall = (paper.height - top + 4) / 4
    for place in range(8):
        widths = [half - 4 * 15, *[15] * 4]
        one = table([f"Round {place + 1}", *columns], [[]] * 4, widths, (tall - 4 - 7.1) / 4, 10)
        group.put(one, place % 2 * (half + 6), top + place // 2 * tall)
    own = _opening(paper, game, "My scoresheet", how, name="Name")
    rows = [[number] for number in range(1, 11)]
    _fill(own, paper, ["Round", *columns, "Point?"], rows, [paper.width / 6] * 6)
    return [Page(paper, sketch, f"{game} scoresheet") for sketch in (group, own)]


def blank_tally_pages(paper: Paper) -> list[Page]:
    how = "Make one mark for each result. Draw every fifth mark across the four before it."
    sketch = _opening(paper, "Tally sheet", "", how, name="Name")
    _field(sketch, "We are counting", 38)
    return [_tally(sketch, paper, "Result", [""] * 12, "Tally sheet")]


def lesson_tally_pages(lesson: Outline, paper: Paper) -> list[Page]:
    pages = []
    for experiment in lesson.plan.experiments.values():
        how = (
            f"{experiment.how or 'Roll for one result.'} Do this {experiment.size} times, and "
            "make one mark each time. Then add up the whole class’s results."
        )
        aside = f"Lesson {lesson.number}" if lesson.number else ""
        sketch = _opening(paper, experiment.title, aside, how, name="Name")
        footer = f"{lesson.heading} · tally sheet"
        pages.append(_tally(sketch, paper, experiment.outcome, experiment.outcomes, footer))
    return pages


def _opening(paper: Paper, heading: str, aside: str, how: str, name: str = "") -> Sketch:
    sketch = title(paper, heading, aside, 18)
    if name:
        _field(sketch, name, 16)
    sketch.add(paragraph(how, paper.width, 12 if name else 10), 4 if name else 2)
    return sketch


def _field(sketch: Sketch, label: str, left: float) -> None:
    sketch.height += 13
    sketch.write(0, sketch.height - 3, label, 12)
    sketch.stroke([(left, sketch.height), (sketch.width, sketch.height)], Pen(SOFT))


def _tally(
    sketch: Sketch, paper: Paper, outcome: str, outcomes: Sequence[object], footer: str
) -> Page:
    rows = [[one] for one in (*outcomes, "All")]
    headings = [outcome, "Tally", "My total", "Class total"]
    _fill(sketch, paper, headings, rows, [44, paper.width - 100, 26, 30])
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
