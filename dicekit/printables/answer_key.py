"""The teacher's key to one version of a worksheet."""

import re
from collections.abc import Collection
from typing import Any

from dicekit.boats.dice import face_name
from dicekit.curriculum.plan import Plan
from dicekit.language import in_english, joined, sentences, tr
from dicekit.language.languages import ENGLISH, speaking
from dicekit.printables.paper import Page, Paper, dotted, paged, title
from dicekit.printables.sketch import SOFT, Flow, Sketch, paragraph
from dicekit.printables.versions import Version
from dicekit.printables.worksheet import INDENT, number_label, on_paper, part_heading
from dicekit.teaching.judging import Mistake, judge
from dicekit.teaching.pictures import DiceRow
from dicekit.teaching.questions import Explain, Marked, Number, Prediction, Question, Tap

ALSO_RIGHT = tr("The right answer can be rounded or cut to this too, so look at the working.")


def key_pages(version: Version, paper: Paper) -> list[Page]:
    blocks = []
    for number, heading, question in version.numbered:
        block, entry = Flow(paper.width), Flow(paper.width)
        if heading:
            block.add(part_heading(heading, "", paper.width))
        entry.write(0, 2.2, number_label(number), 11, bold=True)
        entry.put(_entry(question, version.plan, paper.width - INDENT), INDENT, 0)
        block.add(entry, 2)
        blocks.append(block)
    heading = tr("Key to {title}", title=version.title)
    head = title(paper, heading, version.label, 16)
    return paged(paper, lambda _: head, blocks, dotted(heading, version.label), 4)


def _entry(question: Question, plan: Plan, width: float) -> Sketch:
    sketch = paragraph(on_paper(question), width, 9, colour=SOFT)
    if isinstance(question, Prediction):
        sketch.add(paragraph(question.what_is_so, width, 10, tr("What really happens:")), 0.5)
    elif isinstance(question, Explain):
        sketch.add(paragraph(question.model, width, 10, tr("A good answer:")), 0.5)
    elif isinstance(question, Marked):
        sketch.add(paragraph("", width, 11, tr("Answer: {answer}", answer=_answer(question))), 0.5)
        sketch.add(paragraph(question.solution, width, 10, tr("Solution:")))
        for mistake in question.mistakes:
            written = _written(question, mistake)
            advice = sentences(
                tr("{mistake}.", mistake=plan.label(mistake.id) or mistake.name),
                ALSO_RIGHT if _could_be_right(question, written) else "",
                tr("Say: {reply}", reply=mistake.reply),
            )
            lead = tr("If “{answer}”:", answer=written)
            sketch.add(paragraph(advice, width - 4, 9, lead), x=4)
    return sketch


def _answer(question: Marked) -> str:
    return _circled(question, question.answer) if isinstance(question, Tap) else question.key


def _could_be_right(question: Marked, written: str) -> bool:
    """Whether a mistake's decimal would be marked right if no mistake were known."""
    if not isinstance(question, Number):
        return False
    with speaking(ENGLISH):
        numbers = re.findall(r"[^ ()]+", in_english(written))
        return any(judge(number, question.answer).right for number in numbers)


def _written(question: Marked, mistake: Mistake) -> str:
    if isinstance(question, Number):
        return Number(question.text, mistake.value).key
    if isinstance(question, Tap):
        return _circled(question, mistake.value if question.every else [mistake.value])
    return question.given(mistake.value)


def _circled(question: Tap, targets: Collection[Any]) -> str:
    """A die is known by its face, unless another shows the same."""
    names, picture = question.names, question.pictures[-1]
    if isinstance(picture, DiceRow):
        for place, face in enumerate(picture.faces):
            names[place] = (
                tr("the {face} (die {number})", face=face_name(face), number=place + 1)
                if picture.faces.count(face) > 1
                else tr("the {face}", context="the die that shows it", face=face_name(face))
            )
    circled = (name for target, name in names.items() if target in targets)
    return joined(circled, "and" if question.every else "or")
