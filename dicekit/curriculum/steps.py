"""A lesson's steps, read from its notebook without running it.

A page cuts itself into steps by what its cells show, in `widgets/static/steps/cut.js`. This gives
the teacher's page the same steps, and a test holds the two together.
"""

import ast
import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from dicekit.curriculum.outline import Outline
from dicekit.curriculum.plan import CLASS_PART, ROLLS_PART, WHY
from dicekit.language import tr
from dicekit.language.notebooks import ITS_ENGLISH, LANGUAGE_CELL, ours_in, translated_words
from dicekit.teaching.ids import id_of

EXERCISE = "exercise"  # the tag of a cell in which the learner writes code
# The methods of `Lesson` that show one part, and what each adds to the part's name.
ENDINGS = {"experiment": ROLLS_PART, "pool": CLASS_PART}
ENDINGS |= dict.fromkeys(("ask", "predict", "look_back", "activity", "finding"), "")
_HEADING = re.compile(r"^(#{1,2}) +(.*?)\s*$", re.MULTILINE)
_ONLY_A_LINK = re.compile(r"\s*\[[^\]]*\]\([^)]*\.(ipynb|html)[^)]*\)\s*")


@dataclass(frozen=True)
class Part:
    """`kind` is the method of `Lesson` that shows it, or "why", "end" or "added"."""

    kind: str
    name: str = ""


@dataclass
class Step:
    """`id` is its address on the page. Where only a run could tell that, it is its number.

    An id comes from the English, whatever language `section` is in.
    """

    section: str = ""
    parts: list[Part] = field(default_factory=list)
    number: int = 0
    id: str = ""
    has_thing: bool = False
    is_only_a_title: bool = True
    ends_in: str = ""
    is_by_link: bool = False

    @property
    def part(self) -> Part:
        return self.parts[0] if self.parts else Part("output" if self.has_thing else "words")


def steps_in(notebook: Path, lesson: Outline) -> list[Step]:
    """The steps that Next goes through. A notebook that cannot be read has its plan's."""
    try:
        steps = _numbered(_cut(json.loads(notebook.read_bytes())["cells"], lesson))
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        return coded_steps(lesson)
    catalogue = lesson.catalogue
    return [replace(step, section=translated_words(step.section, catalogue)) for step in steps]


def coded_steps(lesson: Outline) -> list[Step]:
    """A step for each part that a code can carry."""
    plan = lesson.plan
    sections = {
        tr("Predictions"): [Part("predict", name) for name in plan.predictions],
        tr("Experiments"): [Part("results", name) for name in plan.experiments],
        tr("Exit ticket"): [Part("ticket", name) for name in plan.ticket_names],
    }
    return _numbered([Step(name, [part]) for name, parts in sections.items() for part in parts])


def _cut(cells: list[dict[str, Any]], lesson: Outline) -> list[Step]:
    steps: list[Step] = []
    section = ""
    for cell in cells:
        source, tags = _english_source(cell), cell["metadata"].get("tags", [])
        kind, parts = _shown_by(cell["cell_type"], source, lesson)
        kind = "output" if kind == "nothing" and "show-code" in tags else kind
        kind = "words" if EXERCISE in tags else kind  # They say where to open it.
        if kind == "nothing" or "lab-only" in tags or LANGUAGE_CELL in ours_in(cell):
            continue
        headings = _HEADING.findall(source) if cell["cell_type"] == "markdown" else []
        section = next((words for marks, words in headings if marks == "##"), section)
        if not steps or _starts_a_step(steps[-1], kind, tags, has_heading=bool(headings)):
            steps.append(Step(is_by_link="by-link" in tags))
        step = steps[-1]
        step.section, step.ends_in, step.parts = section, kind, step.parts + parts[:1]
        step.has_thing |= kind in ("part", "output")
        step.is_only_a_title &= bool(headings) and not _HEADING.sub("", source).strip()
        steps += [Step(section, [part], has_thing=True) for part in parts[1:]]
    return steps


def _english_source(cell: dict[str, Any]) -> str:
    """A notebook that was copied in another language keeps each text cell's English."""
    return "".join(ours_in(cell).get(ITS_ENGLISH, cell["source"]))


def _starts_a_step(last: Step, kind: str, tags: list[str], *, has_heading: bool) -> bool:
    if "new-step" in tags or "by-link" in tags:
        return True
    if "same-step" in tags or kind == "link" or kind == last.ends_in == "output":
        return False
    return last.has_thing or (has_heading and not last.is_only_a_title)


def _shown_by(cell_type: str, source: str, lesson: Outline) -> tuple[str, list[Part]]:
    """What kind of thing a cell shows, and its parts."""
    if cell_type == "markdown" and source.strip():
        return "link" if _ONLY_A_LINK.fullmatch(source) else "words", []
    match _last_line(source) if cell_type == "code" else None:
        case None | ast.Call(func=ast.Attribute(attr="bar", value=ast.Name()), args=[]):
            return "nothing", []
        case ast.Call(func=ast.Attribute(attr="say")):
            return "words", []
        case ast.Call(func=ast.Attribute(attr="ticket")):
            return "part", [*_ticket(lesson)]
        case ast.Call(ast.Attribute(attr=kind), [ast.Constant(str(name))]) if kind in ENDINGS:
            return "part", [Part(kind, name + ENDINGS[kind])]
        case ast.Call(func=ast.Name("Ask")):
            return "part", [Part("added")]
        case _:
            return "output", []


def _last_line(source: str) -> ast.expr | None:
    try:
        lines = ast.parse(source).body
    except SyntaxError:  # such as Jupyter's %matplotlib
        return None
    return lines[-1].value if lines and isinstance(lines[-1], ast.Expr) else None


def _ticket(lesson: Outline) -> Iterator[Part]:
    yield from (Part("ticket", name) for name in lesson.plan.ticket_names)
    if lesson.plan.why:
        yield Part("why", WHY)
    yield Part("end", "end")


def _numbered(steps: list[Step]) -> list[Step]:
    taken, number = Counter[str](), 0
    for step in steps:
        number += not step.is_by_link
        name = id_of(step.part.name or step.section) or "start"
        if step.part.kind == "added":
            step.number, step.id = number, str(number)
            continue
        taken[name] += 1
        step.number, step.id = number, f"{name}-{taken[name]}" if taken[name] > 1 else name
    return [step for step in steps if not step.is_by_link]


def parts_outside(steps: list[Step], first: Step, last: Step) -> tuple[str, ...]:
    """The ids of the parts that are shown only before `first` or after `last`."""
    inside = steps[first.number - 1 : last.number]
    ids = [{id_of(part.name) for step in some for part in step.parts} for some in (steps, inside)]
    return (*sorted(ids[0] - ids[1]),)
