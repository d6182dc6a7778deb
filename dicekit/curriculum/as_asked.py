"""A question as one learner met it, for the teacher's page and the report."""

from collections.abc import Mapping
from itertools import starmap, zip_longest
from typing import Any

from dicekit.curriculum.editions import question_digest
from dicekit.curriculum.outline import Outline
from dicekit.teaching import pictures
from dicekit.teaching.answers import Answer, Try
from dicekit.teaching.questions import Choice, Marked, Prediction, Question, drawn
from dicekit.teaching.revised import in_form, latest_form

_DESCRIBED = (pictures.FrequencyTree, pictures.Venn)


def question_tried(lesson: Outline, name: str, answer: Answer, tried: Try | None) -> Marked | None:
    """The question of a try, or with no try the one on show. None if its numbers are not known."""
    maker = lesson.plan.marked.get(name)
    seed = _seed_of(answer, tried) if tried else answer.seed
    if not maker or seed is None:
        return None
    question = drawn(in_form(maker, tried.form if tried else latest_form(maker)), seed)
    is_edited = seed == answer.seed and answer.asked not in ("", question_digest(question))
    return None if is_edited else question


def _seed_of(answer: Answer, tried: Try) -> int | None:
    """A code carries no numbers, and format 1 of progress has only those that are on show."""
    if tried.seed is not None or not tried.given:
        return tried.seed
    return answer.seed if not answer.draws or tried == answer.last != answer.first else None


def in_words(question: Question) -> str:
    """The question on one line, with what its pictures show and its options."""
    shown = [f"[{_picture_in_words(one)}]" for one in question.pictures]
    if isinstance(question, Choice | Prediction):
        shown.append(f"[Options: {' / '.join(question.labels.values())}]")
    return " ".join([question.text, *shown])


def _picture_in_words(picture: pictures.Picture) -> str:
    match picture:
        case pictures.DiceRow(faces=faces, label=label, captions=captions):
            dice = ", ".join(starmap(_die, zip_longest(faces, captions[: len(faces)])))
            return f"{label.rstrip(':') or 'Dice'}: {dice}"
        case pictures.Sheet(headings=headings, rows=rows):
            return "Table: " + " / ".join(", ".join(map(str, row)) for row in (headings, *rows))
        case pictures.Track(first=first, last=last, boats=boats):
            return f"Squares {first} to {last}{_boats(boats)}"
        case pictures.NumberLine(first=first, last=last, flags=flags):
            return f"A number line from {first} to {last}{_boats(flags)}"
        case pictures.Blocks(tens=tens, ones=ones):
            return f"Blocks: tens {tens}, ones {ones}"
        case pictures.Sea(board=board, boats=boats):
            return f"A board with home at {board.home}{_boats(boats)}"
        case pictures.Grid(first=first, second=second, shaded=shaded):
            pairs = ", ".join(f"{a}-{b}" for a, b in sorted(shaded))
            return f"A grid of {len(first)} by {len(second)}" + (pairs and f", shaded at {pairs}")
        case pictures.Tallies(counts=counts) | pictures.Bars(counts=counts):
            return f"{picture.kind}: {_listed(counts)}"
        case pictures.Tree(branches=branches):
            return f"Tree: {_listed(branches)}"
    return picture.description if isinstance(picture, _DESCRIBED) else picture.kind


def _die(face: int | str, caption: str | None) -> str:
    """A weather die is known by its caption."""
    return str(face) if not caption else caption if isinstance(face, str) else f"{face} ({caption})"


def _boats(boats: Mapping[str, int]) -> str:
    return "".join(f", {boat} on {square}" for boat, square in boats.items())


def _listed(value: Any) -> str:
    if isinstance(value, Mapping):
        return ", ".join(f"{name} {_listed(rest)}" for name, rest in value.items())
    if isinstance(value, tuple):
        return " ".join(f"({_listed(v)})" if isinstance(v, Mapping) else str(v) for v in value)
    return str(value)
