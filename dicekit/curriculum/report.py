"""The class report: a row for each learner and question."""

from collections.abc import Callable, Iterator
from datetime import datetime
from functools import partial

from dicekit.classroom.pool import Pool
from dicekit.classroom.spreadsheet import Verbatim, csv_file
from dicekit.curriculum.added import NOTE_PART, Note
from dicekit.curriculum.as_asked import in_words, question_tried
from dicekit.curriculum.class_results import ClassResults
from dicekit.curriculum.outline import Outline
from dicekit.curriculum.plan import WHY
from dicekit.game.players import name_key
from dicekit.teaching.answers import LONGEST_EXPLANATION, Answer, Explained, Predicted, Try
from dicekit.teaching.ids import found_id
from dicekit.teaching.progress import now
from dicekit.teaching.work import Work

HEADINGS = (
    "Learner,Lesson,Question,First try,Answer,Hints,Mistake,Explanation,Asked,Right answer,Date"
)
UNANSWERED = "not answered"
_KINDS: dict[str, type[Work]] = {"Explain": Explained, "Prediction": Predicted}


def report(pool: Pool, lesson: Outline, *, ticket_only: bool = False) -> bytes:
    """Codes carry only the ticket, and the rest must not be reported as unanswered."""
    return csv_file([HEADINGS.split(","), *_rows(pool, lesson, ticket_only)])


def _rows(pool: Pool, lesson: Outline, ticket_only: bool) -> Iterator[list[object]]:
    results, plan = ClassResults(lesson, pool.work(lesson.name)), lesson.plan
    parts = {name: Note(text=name) for name in (plan.ticket_names if ticket_only else plan.marked)}
    if plan.why and not ticket_only:
        parts[WHY] = Note(kind=plan.why.kind, text=WHY)
    parts |= results.added
    answers = {
        name: results.works(name, _KINDS.get(one.kind, Answer)) for name, one in parts.items()
    }
    for learner in sorted((member.name for member in pool.members()), key=name_key):
        for name, note in parts.items():
            done = answers[name].get(learner)
            cells = _cells(done, note, partial(results.label, name))
            more = (
                _as_asked(results, learner, name, done) if done and cells[0] != UNANSWERED else []
            )
            yield [learner, lesson.title, note.text, *cells, *(more or ["", "", ""])]


def _as_asked(results: ClassResults, learner: str, name: str, work: Work) -> list[str]:
    """The question of the first try, its right answer, and the day."""
    lesson, at = results.lesson, results.last_saved(learner, name)
    note = results.work_of(learner, name + NOTE_PART, Note) or Note()
    asked, key = note.asked[:LONGEST_EXPLANATION], note.key[:LONGEST_EXPLANATION]
    if isinstance(work, Answer) and work.first:
        at = work.first.at or at
        if question := question_tried(lesson, name, work, work.first):
            asked, key = in_words(question), question.key
    elif name == WHY and lesson.plan.why:
        asked = in_words(lesson.plan.why)
    return [asked, key, _day(at)]


def _day(at: int) -> str:
    """By this computer's clock. A code has no time in it."""
    if not 0 < at <= now() + 10**11:
        return ""
    return Verbatim(datetime.fromtimestamp(at / 1000).astimezone().date())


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
