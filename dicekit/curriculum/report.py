"""The class report: a row for each learner and question, in the teacher's language."""

from collections.abc import Callable, Iterator
from datetime import datetime
from functools import partial

from dicekit.classroom.pool import Pool
from dicekit.classroom.spreadsheet import Verbatim, csv_file
from dicekit.curriculum.added import NOTE_PART, Note
from dicekit.curriculum.as_asked import given_in, in_words, question_tried
from dicekit.curriculum.class_results import ClassResults
from dicekit.curriculum.outline import Outline
from dicekit.curriculum.plan import WHY
from dicekit.game.players import name_key
from dicekit.language import tr
from dicekit.teaching.answers import LONGEST_EXPLANATION, Answer, Explained, Predicted, Try
from dicekit.teaching.ids import found_id
from dicekit.teaching.progress import now
from dicekit.teaching.questions import Marked
from dicekit.teaching.work import Work

HEADINGS = (
    tr("Learner"),
    tr("Lesson"),
    tr("Question"),
    tr("First try"),
    tr("Answer", context="a column"),
    tr("Hints"),
    tr("Mistake"),
    tr("Explanation"),
    tr("Asked", context="a column"),
    tr("Right answer"),
    tr("Date"),
)
UNANSWERED = tr("not answered")
_KINDS: dict[str, type[Work]] = {"Explain": Explained, "Prediction": Predicted}


def report(pool: Pool, lesson: Outline, *, ticket_only: bool = False) -> bytes:
    """Codes carry only the ticket, and the rest must not be reported as unanswered."""
    return csv_file([HEADINGS, *_rows(pool, lesson, ticket_only)])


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
            first = _first_question(lesson, name, done)
            cells = _cells(done, note, first, partial(results.label, name))
            is_answered = cells[0] is not UNANSWERED
            more = _as_asked(results, learner, name, done, first) if is_answered else ["", "", ""]
            yield [learner, lesson.title, note.text, *cells, *more]


def _first_question(lesson: Outline, name: str, work: Work | None) -> Marked | None:
    if isinstance(work, Answer) and work.first:
        return question_tried(lesson, name, work, work.first)
    return None


def _as_asked(
    results: ClassResults, learner: str, name: str, work: Work | None, question: Marked | None
) -> list[str]:
    """The question of the first try, its right answer, and the day."""
    lesson, at = results.lesson, results.last_saved(learner, name)
    note = results.work_of(learner, name + NOTE_PART, Note) or Note()
    asked, key = (str(one)[:LONGEST_EXPLANATION] for one in (note.asked, note.key))
    if isinstance(work, Answer) and work.first:
        at = work.first.at or at
        if question:
            asked, key = in_words(question), question.key
    elif name == WHY and lesson.plan.why:
        asked = in_words(lesson.plan.why)
    return [asked, key, _day(at)]


def _day(at: int) -> str:
    """By this computer's clock. A code has no time in it."""
    if not 0 < at <= now() + 10**11:
        return ""
    return Verbatim(datetime.fromtimestamp(at / 1000).astimezone().date())


def _cells(
    work: Work | None, note: Note, question: Marked | None, label: Callable[[str], str]
) -> list[object]:
    match work or _KINDS.get(note.kind, Answer)():
        case Explained(words=words, is_done=is_done):
            state = tr("handed in") if is_done else tr("not handed in") if words else UNANSWERED
            return [state, "", "", "", words[:LONGEST_EXPLANATION]]
        case Predicted(option=option) if option:
            return [tr("predicted"), note.labels.get(found_id(option, note.labels), ""), "", "", ""]
        case Answer(first=Try() as first, mistakes=later, hints_used=hints):
            made = (str(label(one) or one) for one in (first.mistake, *later) if one)
            mistakes = "; ".join(dict.fromkeys(made))[:LONGEST_EXPLANATION]
            mark = (
                tr("right", context="an answer")
                if first.right
                else tr("wrong", context="an answer")
            )
            return [mark, given_in(question, first)[:LONGEST_EXPLANATION], hints, mistakes, ""]
        case other:
            return [UNANSWERED, "", getattr(other, "hints_used", ""), "", ""]
