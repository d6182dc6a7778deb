"""A learner's sheet."""

from collections.abc import Sequence

from dicekit.curriculum.plan import Plan
from dicekit.language import in_english, sentences, tr
from dicekit.language.languages import language
from dicekit.printables.fonts import POINT, RIGHT_TO_LEFT_MARK, Run
from dicekit.printables.paper import NAME, Page, Paper, dotted, label_width, paged, title
from dicekit.printables.pictures import Scale, drawn_picture
from dicekit.printables.rules_cards import GAMES
from dicekit.printables.sketch import (
    FAINT,
    SOFT,
    TINT,
    Flow,
    Pen,
    Sketch,
    paragraph,
    side_by_side,
    solid,
    width_of,
)
from dicekit.printables.versions import GUESS, TICKET, WHY, Version
from dicekit.teaching.questions import Choice, Number, Prediction, Question, Tap

# By the age that each is used from. A lesson takes the one for its youngest learners.
SCALES = {
    0: Scale(type=16, die=18, line=20),
    7: Scale(type=13, die=13, line=16),
    10: Scale(type=11, die=11, line=12),
}
INDENT, NAME_LINE = 11, 16
WORKING, GAP, RULED = 22, 6, 9
LINES_FOR_WHY = (8, 6, 4)
NOTES = {GUESS: tr("A guess is not marked."), TICKET: tr("Do these on your own.")}


def on_paper(question: Question) -> str:
    """A question's text, with a pencil in place of a finger."""
    if not isinstance(question, Tap):
        return question.text
    if question.on_paper:
        return question.on_paper
    if question.every:
        return sentences(question.text, tr("Circle each answer."))
    if question.pictures[-1].kind in ("Track", "Sea"):
        return sentences(question.text, tr("Circle the square."))
    return sentences(question.text, tr("Circle your answer."))


def worksheet_pages(version: Version, paper: Paper) -> list[Page]:
    scale = SCALES[max(age for age in SCALES if age <= version.plan.ages[0])]
    footer = dotted(version.title, version.label)
    parts: dict[str, list[Sketch]] = {}
    for number, heading, question in version.numbered:
        block = Flow(paper.width)
        if heading:
            parts[heading] = []
            block.add(part_heading(heading, NOTES.get(heading, ""), paper.width))
        block.add(_question(number, question, paper.width, scale), 3)
        parts[next(reversed(parts))].append(block)
    heads = [_head(version, paper, page) for page in (0, 1)]
    room = paper.height - heads[1].height - GAP
    # The fewest pages win. If it costs no page, the ticket stays whole and "why" gets more lines.
    layouts = (
        paged(
            paper,
            lambda page: heads[min(page, 1)],
            _blocks(parts, room, is_whole, lines),
            footer,
            GAP,
        )
        for is_whole in (True, False)
        for lines in LINES_FOR_WHY
    )
    return min(layouts, key=len)


def _blocks(
    parts: dict[str, list[Sketch]], room: float, is_whole: bool, lines: int
) -> list[Sketch]:
    blocks: list[Sketch] = []
    for heading, questions in parts.items():
        whole = Flow(questions[0].width)
        if heading in (TICKET, WHY):
            for question in questions:
                whole.add(question, GAP)
        for _ in range(lines if heading == WHY else 0):
            whole.height += RULED
            whole.stroke([(INDENT, whole.height), (whole.width, whole.height)], FAINT)
        is_one = heading == WHY or (heading == TICKET and is_whole and whole.height <= room)
        blocks += [whole] if is_one else questions
    return blocks


def with_name(pages: Sequence[Page], name: Sequence[Run]) -> list[Page]:
    """The name goes on every page, since pages come apart."""
    named, start = [], label_width(NAME) + 2
    for page in pages:
        sketch = Flow(page.sketch.width, page.sketch.height, [*page.sketch.marks])
        sketch.name(start, NAME_LINE + 2.5, name, 16, sketch.width - start - 1)
        named.append(page._replace(sketch=sketch))
    return named


def part_heading(heading: str, note: str, width: float) -> Sketch:
    sketch = Flow(width, 7)
    sketch.box(0, 0, width, 7, solid(TINT))
    sketch.write(2, 3.5, heading, 12, bold=True)
    if note:
        sketch.write(width - 2, 3.5, note, 10, align=1)
    return sketch


def _head(version: Version, paper: Paper, page: int) -> Sketch:
    sketch = title(paper, version.title, version.label, 18)
    sketch.write(0, NAME_LINE + 3.5, NAME, 12)
    sketch.stroke([(label_width(NAME), NAME_LINE + 7), (paper.width, NAME_LINE + 7)], Pen(SOFT))
    sketch.height = NAME_LINE + 6
    if not page and (note := _rules_note(version.plan)):
        sketch.add(paragraph(note, paper.width, 10, colour=SOFT), 3)
        sketch.height -= 2
    return sketch


def _rules_note(plan: Plan) -> str:
    if not (game := plan.rules_card):
        return ""
    return tr(
        "These questions are about the game {game}. You may use its rules card.",
        game=GAMES.get(in_english(game), game),
    )


def number_label(number: int) -> str:
    return f"{RIGHT_TO_LEFT_MARK if language().is_right_to_left else ''}{number}."


def _question(number: int, question: Question, width: float, scale: Scale) -> Sketch:
    room = width - INDENT
    body = paragraph(on_paper(question), room, scale.type)
    drawn = [drawn_picture(picture, room, scale) for picture in question.pictures]
    shown = side_by_side(drawn, room, 6 if question.kind == "Tap" else 9, 4)
    if isinstance(question, Number):
        body.add(_with_answer_box(shown, room, scale), 3)
    elif isinstance(question, Choice | Prediction):
        body.add(_with_options(shown, [*question.options], room, scale), 3)
    elif drawn:
        body.add(shown, 3)
    sketch = Flow(width)
    sketch.write(0, scale.type * POINT * 0.675, number_label(number), scale.type, bold=True)
    sketch.put(body, INDENT, 0)
    return sketch


def _with_answer_box(shown: Sketch, room: float, scale: Scale) -> Sketch:
    """Older learners get room for their working, beside the picture or below it."""
    box = Flow(36, scale.line + 4.5)
    box.write(0, 1.8, tr("Answer", context="a box to write in"), 9, colour=SOFT)
    box.box(0, 4.5, box.width, scale.line, Pen(width=0.45), 2)
    is_older = scale == SCALES[max(SCALES)]
    sketch = Flow(room)
    sketch.add(shown)
    is_beside = shown.width + box.width + (45 if is_older else 4) <= room
    top = 0 if is_beside else shown.height + 2
    bottom = max(sketch.height, top + (WORKING if is_older else box.height))
    if is_older:
        left = shown.width + 6 if is_beside and shown.width else 0
        sketch.write(left, top + 1.8, tr("Working", context="room for sums"), 9, colour=SOFT)
    sketch.put(box, room - box.width, bottom - box.height)
    return sketch


def _with_options(shown: Sketch, options: Sequence[str], room: float, scale: Scale) -> Sketch:
    """Options are far enough apart for a wobbly ring round one."""
    height = max(8, scale.type * 0.75)
    pills = []
    for option in options:
        words = paragraph(option, min(room - 8, width_of(option, scale.type)), scale.type)
        pill = Sketch(max(height, words.width + 7), max(height, words.height + 2))
        pill.box(0, 0, pill.width, pill.height, Pen("", TINT), 2)
        pill.put(words, (pill.width - words.width) / 2, (pill.height - words.height) / 2)
        pills.append(pill)
    if not shown.height:
        return _choices(pills, room, scale)
    beside = max(room - shown.width - 10, *(pill.width for pill in pills))
    ways = ([shown, _choices(pills, width, scale)] for width in (room, beside))
    return min((side_by_side(way, room, 9) for way in ways), key=lambda sketch: sketch.height)


def _choices(pills: list[Sketch], width: float, scale: Scale) -> Sketch:
    label, size = tr("Circle one."), max(9, scale.type - 4)
    rows = side_by_side(pills, width, 5, 3)
    choices = paragraph(label, max(rows.width, width_of(label, size)), size, colour=SOFT)
    choices.add(rows, 1)
    return choices
