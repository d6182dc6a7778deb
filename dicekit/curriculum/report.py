"""The class report: a row for each learner and question."""

from collections.abc import Iterator

from dicekit.classroom.pool import Pool
from dicekit.classroom.spreadsheet import csv_file
from dicekit.course.class_results import ClassResults
from dicekit.course.outline import Outline
from dicekit.course.plan import TICKET, WHY
from dicekit.game.players import name_key
from dicekit.teaching.answers import LONGEST_EXPLANATION, Answer, Explained

HEADINGS = "Learner,Lesson,Question,First try,Answer,Hints,Mistake,Explanation"
UNANSWERED = "not answered"


def report(pool: Pool, lesson: Outline, *, ticket_only: bool = False) -> bytes:
    """Codes carry only the ticket, and the rest must not be reported as unanswered."""
    return csv_file([HEADINGS.split(","), *_rows(pool, lesson, ticket_only)])


def _rows(pool: Pool, lesson: Outline, ticket_only: bool) -> Iterator[list[object]]:
    work = pool.work(lesson.name)
    results = ClassResults(lesson, work)
    questions = TICKET if ticket_only else lesson.plan.marked
    answers = {name: results.works(name, Answer) for name in questions}
    reasons = results.works(WHY, Explained)
    everyone = {name_key(name): name for name in (*pool.roster(), *pool.present(), *work)}
    for _, learner in sorted(everyone.items()):
        for name, given in answers.items():
            yield [learner, lesson.title, name, *_cells(given.get(learner, Answer())), ""]
        if lesson.plan.why and not ticket_only:
            why = reasons.get(learner, Explained())
            state = "handed in" if why.is_done else "not handed in" if why.words else UNANSWERED
            yield [learner, lesson.title, WHY, state, "", "", "", why.words[:LONGEST_EXPLANATION]]


def _cells(answer: Answer) -> list[object]:
    if not (first := answer.first):
        return [UNANSWERED, "", answer.hints_used, ""]
    mistakes = "; ".join(dict.fromkeys(filter(None, [first.mistake, *answer.mistakes])))
    given, mistakes = first.given[:LONGEST_EXPLANATION], mistakes[:LONGEST_EXPLANATION]
    return ["right" if first.right else "wrong", given, answer.hints_used, mistakes]
