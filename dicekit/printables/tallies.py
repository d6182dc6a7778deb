"""Scoresheets for Going to Boston, and tally sheets."""

from collections.abc import Sequence

from dicekit.curriculum.outline import Outline
from dicekit.printables.paper import Page, Paper, title
from dicekit.printables.sketch import SOFT, Pen, Sketch, paragraph, table

ROLLS = ("Roll 1", "Roll 2", "Roll 3", "Total")
KEEPING = (
    "Write down the die that you keep from each roll, then add. The highest total wins a point."
)
TALLEST_ROW = 32


def scoresheet_pages(paper: Paper) -> list[Page]:
    """One page for a table of four, and one with large boxes for a single player."""
    group = _opening(paper, "Going to Boston", "Scoresheet for 2 to 4 players", KEEPING)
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
        one = table([f"Round {place + 1}", *ROLLS], [[]] * 4, widths, (tall - 4 - 7.1) / 4, 10)
        group.put(one, place % 2 * (half + 6), top + place // 2 * tall)
    own = _opening(paper, "Going to Boston", "My scoresheet", KEEPING, name="Name")
    rows = [[number] for number in range(1, 11)]
    _fill(own, paper, ["Round", *ROLLS, "Point?"], rows, [paper.width / 6] * 6)
    return [Page(paper, sketch, "Going to Boston scoresheet") for sketch in (group, own)]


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
) -> None:
    """A table whose rows share the rest of the page."""
    row = min(TALLEST_ROW, (paper.height - sketch.height - 14) / len(rows))
    sketch.add(table(headings, rows, widths, row, 12), 5)
