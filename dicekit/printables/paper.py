"""Paper sizes, and filling pages with blocks that are never split."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from dicekit.chance.checks import shown
from dicekit.language import tr
from dicekit.printables.sketch import SOFT, Flow, Pen, Sketch, width_of

MARGIN, FOOT = 13, 7
NAME = tr("Name", context="a line for a learner to write on")


class Paper(NamedTuple):
    name: str
    full_width: float
    full_height: float

    @property
    def width(self) -> float:
        return self.full_width - 2 * MARGIN

    @property
    def height(self) -> float:
        """The room between the top margin and the footer."""
        return self.full_height - 2 * MARGIN - FOOT

    @property
    def turned(self) -> "Paper":
        return Paper(self.name, self.full_height, self.full_width)


class Page(NamedTuple):
    paper: Paper
    sketch: Sketch
    footer: str
    number: str = ""


A4, LETTER = Paper("A4", 210, 297), Paper("Letter", 215.9, 279.4)
PAPERS = (A4, LETTER)


def paper_called(name: object) -> Paper:
    for paper in PAPERS:
        if isinstance(name, str) and name.casefold() == paper.name.casefold():
            return paper
    raise ValueError(f"The paper must be A4 or Letter, not {shown(name)}.")


def dotted(first: str, second: str) -> str:
    return tr("{first} · {second}", first=first, second=second)


def label_width(label: str) -> float:
    """Where the line to write on starts, after its label."""
    return width_of(label, 12) + 3.5


def title(paper: Paper, text: str, aside: str = "", size: float = 20) -> Sketch:
    sketch = Flow(paper.width, 10.5)
    sketch.write(0, 4.5, text, size, bold=True, room=paper.width - width_of(aside, 11) - 2.5)
    if aside:
        sketch.write(paper.width, 5.2, aside, 11, align=1, colour=SOFT)
    sketch.stroke([(0, 10), (paper.width, 10)], Pen(width=0.5))
    return sketch


def paged(
    paper: Paper, head: Callable[[int], Sketch], blocks: Iterable[Sketch], footer: str, gap: float
) -> list[Page]:
    """`head` gives the top of each page, by its number from 0."""
    sketches: list[Sketch] = []
    for block in blocks:
        if not sketches or sketches[-1].height + gap + block.height > paper.height:
            sketches.append(Flow(paper.width))
            sketches[-1].add(head(len(sketches) - 1))
        sketches[-1].add(block, gap)
        if sketches[-1].height > paper.height:
            raise ValueError(
                tr(
                    "A part of “{title}” is too tall for one {paper} page.",
                    title=footer,
                    paper=paper.name,
                )
            )
    if (count := len(sketches)) == 1:
        return [Page(paper, sketches[0], footer)]
    return [
        Page(paper, sketch, footer, tr("Page {number} of {count}", number=number, count=count))
        for number, sketch in enumerate(sketches, 1)
    ]
