"""A question as one learner met it, for the teacher's page and the report."""

from collections.abc import Iterable, Mapping
from itertools import starmap, zip_longest
from typing import Any

from dicekit.boats.dice import face_name
from dicekit.curriculum.editions import question_digest
from dicekit.curriculum.outline import Outline
from dicekit.game.players import called
from dicekit.language import commas, figures, in_english, sentences, tr
from dicekit.language.languages import ENGLISH, speaking
from dicekit.teaching import pictures
from dicekit.teaching.answers import Answer, Try
from dicekit.teaching.questions import (
    BETWEEN_TARGETS,
    Choice,
    Marked,
    Picking,
    Prediction,
    Question,
    drawn,
)
from dicekit.teaching.revised import in_form, latest_form

_DESCRIBED = (pictures.FrequencyTree, pictures.Venn)
_COLONS = ":\xa0\uff1a"  # French has a space before its colon, and Chinese a wide one


def question_tried(lesson: Outline, name: str, answer: Answer, tried: Try | None) -> Marked | None:
    """The question of a try, or with no try the one on show. None if its numbers are not known."""
    maker = lesson.plan.marked.get(name)
    seed = _seed_of(answer, tried) if tried else answer.seed
    if not maker or seed is None:
        return None
    form = in_form(maker, tried.form if tried else latest_form(maker))
    if answer.asked and seed == answer.seed:
        with speaking(ENGLISH):
            if answer.asked != question_digest(drawn(form, seed)):
                return None
    return drawn(form, seed)


def _seed_of(answer: Answer, tried: Try) -> int | None:
    """A code carries no numbers, and format 1 of progress has only those that are on show."""
    if tried.seed is not None or not tried.given:
        return tried.seed
    return answer.seed if not answer.draws or tried == answer.last != answer.first else None


def given_in(question: Marked | None, tried: Try) -> str:
    """What was typed, or else the reader's own words for what was picked."""
    if not isinstance(question, Picking):
        return tried.given
    labels, stored = question.labels, tried.given.split(BETWEEN_TARGETS)
    # Format 1 of progress has only the English of a pick.
    ids = tried.picked or [id_ for id_, words in labels.items() if in_english(words) in stored]
    if not (ids and all(id_ in labels for id_ in ids)):
        return tried.given
    return BETWEEN_TARGETS.join(str(labels[id_]) for id_ in ids)


def in_words(question: Question) -> str:
    """The question on one line, with what its pictures show and its options."""
    shown = [_picture_in_words(one) for one in question.pictures]
    if isinstance(question, Choice | Prediction):
        shown.append(options_of(question))
    return sentences(question.text, *(tr("[{aside}]", aside=one) for one in shown))


def options_of(question: Choice | Prediction) -> str:
    return tr("Options: {options}", options=_slashed(question.labels.values()))


def _picture_in_words(picture: pictures.Picture) -> str:
    match picture:
        case pictures.DiceRow(faces=faces, label=label, captions=captions):
            dice = commas(starmap(_die, zip_longest(faces, captions[: len(faces)])))
            if label := str(label).rstrip(_COLONS):
                return tr("{label}: {dice}", label=label, dice=dice)
            return tr("Dice: {dice}", dice=dice)
        case pictures.Sheet(headings=headings, rows=rows):
            return tr("Table: {rows}", rows=_slashed(map(commas, (headings, *rows))))
        case pictures.Track(first=first, last=last, boats=boats):
            return _with_boats(tr("Squares {first} to {last}", first=first, last=last), boats)
        case pictures.NumberLine(first=first, last=last, flags=flags):
            line = tr("A number line from {first} to {last}", first=first, last=last)
            return _with_boats(line, flags)
        case pictures.Blocks(tens=tens, ones=ones):
            return tr("Blocks: tens {tens}, ones {ones}", tens=tens, ones=ones)
        case pictures.Sea(board=board, boats=boats):
            return _with_boats(tr("A board with home at {square}", square=board.home), boats)
        case pictures.Grid():
            return _grid(picture)
    return _diagram_in_words(picture)


def _diagram_in_words(picture: pictures.Picture) -> str:
    match picture:
        case pictures.Tallies(counts=counts):
            return tr("Tallies: {counts}", counts=listed(counts))
        case pictures.Bars(counts=counts):
            return tr("Bars: {counts}", counts=listed(counts))
        case pictures.Tree(branches=branches):
            return tr("Tree: {branches}", branches=listed(branches))
        case pictures.Code():
            return tr("Code", context="a program")
    return picture.description if isinstance(picture, _DESCRIBED) else picture.kind


def _die(face: int | str, caption: str | None) -> object:
    """A weather die is known by its caption."""
    if not caption:
        return face_name(face)
    return (
        caption if isinstance(face, str) else tr("{face} ({caption})", face=face, caption=caption)
    )


def _grid(grid: pictures.Grid) -> str:
    size = tr("A grid of {rows} by {columns}", rows=len(grid.first), columns=len(grid.second))
    pairs = commas(f"{a}-{b}" for a, b in sorted(grid.shaded))
    return tr("{grid}, shaded at {pairs}", grid=size, pairs=pairs) if pairs else size


def _with_boats(place: str, boats: Mapping[str, int]) -> str:
    each = (tr("{name} on {number}", name=called(name), number=at) for name, at in boats.items())
    return commas([place, *each])


def _slashed(items: Iterable[object]) -> str:
    return " / ".join(map(str, items))


def listed(value: Any) -> str:
    """Names with their numbers, such as "Won 32, Lost 8", or the branches of a tree."""
    if isinstance(value, Mapping):
        return commas(
            tr("{name} {value}", context="a name and its number", name=name, value=listed(rest))
            for name, rest in value.items()
        )
    if isinstance(value, tuple):
        return " ".join(
            f"({listed(v)})" if isinstance(v, Mapping) else f"{figures(v)}" for v in value
        )
    return figures(value)
