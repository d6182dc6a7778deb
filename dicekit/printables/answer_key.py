"""The teacher's key to one version of a worksheet."""

from collections.abc import Collection
from typing import Any

from dicekit.chance.checks import joined
from dicekit.chance.spelling import decimal_text
from dicekit.printables.paper import Page, Paper, paged, title
from dicekit.printables.sketch import SOFT, Sketch, paragraph
from dicekit.printables.versions import Version
from dicekit.printables.worksheet import INDENT, on_paper, part_heading
from dicekit.teaching.judging import Mistake, exact_number
from dicekit.teaching.pictures import DiceRow
from dicekit.teaching.questions import Explain, Marked, Number, Prediction, Question, Tap

PLACES = 4


def key_pages(version: Version, paper: Paper) -> list[Page]:
    blocks = []
    for number, heading, question in version.numbered:
        block, entry = Sketch(paper.width), Sketch(paper.width)
        if heading:
            block.add(part_heading(heading, "", paper.width))
        entry.write(0, 2.2, f"{number}.", 11, bold=True)
        entry.put(_entry(question, paper.width - INDENT), INDENT, 0)
        block.add(entry, 2)
        blocks.append(block)
    head = title(paper, f"Key to {version.title}", version.label, 16)
    return paged(paper, lambda _: head, blocks, f"Key to {version.title} · {version.label}", 4)


def _entry(question: Question, width: float) -> Sketch:
    sketch = paragraph(on_paper(question), width, 9, colour=SOFT)
    if isinstance(question, Prediction):
        sketch.add(paragraph(question.what_is_so, width, 10, "What really happens:"), 0.5)
    elif isinstance(question, Explain):
        sketch.add(paragraph(question.model, width, 10, "A good answer:"), 0.5)
    elif isinstance(question, Marked):
        sketch.add(paragraph("", width, 11, f"Answer: {_answer(question)}"), 0.5)
        sketch.add(paragraph(question.solution, width, 10, "Solution:"))
        for mistake in question.mistakes:
            lead = f"If “{_written(question, mistake)}”:"
            name = mistake.name[:1].lower() + mistake.name[1:]
            sketch.add(paragraph(f"{name}. Say: {mistake.reply}", width - 4, 9, lead), x=4)
    return sketch


def _answer(question: Marked) -> str:
    if isinstance(question, Number):
        return _figure(question.answer)
    return _circled(question, question.answer) if isinstance(question, Tap) else question.key


def _figure(value: Any) -> str:
    """A decimal that ends is given in full, and first if it is a mean rather than a chance."""
    exact = exact_number(value, "The answer")
    if exact.denominator == 1 or 10**PLACES % exact.denominator:
        return Number("", value).key
    decimal = decimal_text(exact, PLACES).rstrip("0")
    return f"{decimal} ({exact})" if exact > 1 else f"{exact} ({decimal})"


def _written(question: Marked, mistake: Mistake) -> str:
    if isinstance(question, Number):
        return _figure(mistake.value)
    if isinstance(question, Tap):
        return _circled(question, mistake.value if question.every else [mistake.value])
    return question.given(mistake.value)


def _circled(question: Tap, targets: Collection[Any]) -> str:
    """A die is known by its face, unless another shows the same."""
    names, picture = question.names, question.pictures[-1]
    if isinstance(picture, DiceRow):
        for place, face in enumerate(picture.faces):
            twin = f" (die {place + 1})" if picture.faces.count(face) > 1 else ""
            names[place] = f"the {face}{twin}"
    circled = (name for target, name in names.items() if target in targets)
    return joined(circled, "and" if question.every else "or")
