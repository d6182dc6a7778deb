"""What to practise after a wrong answer on the exit ticket."""

from functools import lru_cache
from typing import NamedTuple

from dicekit.curriculum.marks import ticket_answers
from dicekit.curriculum.outline import Outline
from dicekit.curriculum.plan import Plan
from dicekit.teaching.ids import id_of
from dicekit.teaching.progress import Progress
from dicekit.teaching.questions import drawn

DRAWS = 3  # Not every mistake is possible with every set of numbers.


class Advice(NamedTuple):
    """`slip` has the words for the mistake, and `practice` is a step's id. Each may be empty."""

    number: int
    question: str
    slip: str
    practice: str


def what_to_practise(progress: Progress, lesson: Outline) -> list[Advice]:
    plan, advice = lesson.plan, []
    answers = zip(plan.ticket_names, ticket_answers(progress, lesson), strict=True)
    for number, (name, answer) in enumerate(answers, start=1):
        if (tried := answer.last or answer.first) and not tried.right:
            made = id_of(tried.mistake)
            names = {
                one.id: str(one.name) for one in drawn(plan.marked[name], answer.seed).mistakes
            }
            slip = plan.mistakes.get(made) or names.get(made, "")
            advice.append(Advice(number, name, slip, id_of(practice_for(plan, name, made))))
    return advice


def practice_for(plan: Plan, question: str, mistake: str = "") -> str:
    """The practice question that is most like a ticket's, or "" if none is like it.

    Best is the same question with other numbers. Next is one with the same `mistake` to make.
    """
    traps = _mistakes_in(plan, question)

    def likeness(name: str) -> tuple[bool, bool, int]:
        own = _mistakes_in(plan, name)
        return plan.marked[name] is plan.marked[question], mistake in own, len(traps & own)

    best = max(plan.questions, key=likeness, default="")
    return best if best and any(likeness(best)) else ""


@lru_cache(256)
def _mistakes_in(plan: Plan, name: str) -> frozenset[str]:
    questions = (drawn(plan.marked[name], seed) for seed in range(DRAWS))
    return frozenset(mistake.id for one in questions for mistake in one.mistakes)
