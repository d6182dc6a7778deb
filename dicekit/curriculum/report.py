"""The class report: a row for each learner and question."""

from collections.abc import Callable, Iterator
from functools import partial

from dicekit.classroom.pool import Pool
from dicekit.classroom.spreadsheet import csv_file
from dicekit.curriculum.added import Note
from dicekit.curriculum.class_results import ClassResults
from dicekit.curriculum.outline import Outline
from dicekit.curriculum.plan import WHY
from dicekit.game.players import name_key
from dicekit.teaching.answers import LONGEST_EXPLANATION, Answer, Explained, Predicted, Try
from dicekit.teaching.ids import found_id
from dicekit.teaching.work import Work

HEADINGS = "Learner,Lesson,Question,First try,Answer,Hints,Mistake,Explanation"
UNANSWERED = "not answered"
_KINDS: dict[str, type[Work]] = {"Explain": Explained, "Prediction": Predicted}


def report(pool: Pool, lesson: Outline, *, ticket_only: bool = False) -> bytes:
    """Codes carry only the ticket, and the rest must not be reported as unanswered."""
    return csv_file([HEADINGS.split(","), *_rows(pool, lesson, ticket_only)])


def _rows(pool: Pool, lesson: Outline, ticket_only: bool) -> Iterator[list[object]]:
    work, plan = pool.work(lesson.name), lesson.plan
    results = ClassResults(lesson, work)
    parts = {name: Note(text=name) for name in (plan.ticket_names if ticket_only else plan.marked)}
    if plan.why and not ticket_only:
        parts[WHY] = Note(kind=plan.why.kind, text=WHY)
    parts |= results.added
    answers = {
        name: results.works(name, _KINDS.get(one.kind, Answer)) for name, one in parts.items()
    }
    everyone = {name_key(name): name for name in (*pool.roster(), *pool.present(), *work)}
    for _, learner in sorted(everyone.items()):
        for name, note in parts.items():
            cells = _cells(answers[name].get(learner), note, partial(results.label, name))
            yield [learner, lesson.title, note.text, *cells]


def _cells(work: Work | None, note: Note, label: Callable[[str], str]) -> list[object]:
    match work or _KINDS.get(note.kind, Answer)():
        case Explained(words=words, is_done=is_done):
            state = "handed in" if is_done else "not handed in" if words else UNANSWERED
            return [state, "", "", "", words[:LONGEST_EXPLANATION]]
        case Predicted(option=option) if option:
            return ["predicted", note.labels.get(found_id(option, note.labels), ""), "", "", ""]
        case Answer(first=Try() as first, mistakes=later, hints_used=hints):
            made = (label(one) or one for one in (first.mistake, *later) if one)
            mistakes = "; ".join(dict.fromkeys(made))[:LONGEST_EXPLANATION]
            mark = "right" if first.right else "wrong"
            return [mark, first.given[:LONGEST_EXPLANATION], hints, mistakes, ""]
        case other:
            return [UNANSWERED, "", getattr(other, "hints_used", ""), "", ""]
