"""How each learner stands at each step of a lesson, and who needs the teacher now."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from dicekit.classroom.members import Member
from dicekit.classroom.pace import Pace
from dicekit.classroom.register import Whereabouts
from dicekit.curriculum.class_results import ClassResults
from dicekit.curriculum.steps import Part, Step
from dicekit.language import tr
from dicekit.teaching.answers import Answer, Explained, Predicted, Try
from dicekit.teaching.ids import id_of

STUCK_AFTER = 2  # wrong tries in a row, or wrong answers on one ticket
IDLE_MS = 3 * 60_000
MARKED = ("ask", "ticket")
_KINDS = {"Prediction": "predict", "Explain": "why"}  # of a question that was added


class State(StrEnum):
    NOT_STARTED = "not-started"
    WORKING = "working"
    DONE = "done"  # for a step that has no right answer
    RIGHT = "right"
    HELPED = "helped"
    STUCK = "stuck"
    WRONG = "wrong"  # for a ticket's question, which has one try


@dataclass(frozen=True)
class Need:
    """A learner who could do with help at a step. One who is idle has no `tried`.

    `token` changes with each new try, so someone who was helped comes back if it goes on.
    """

    member: Member
    step: Step
    tried: Try | None
    token: str


@dataclass(frozen=True)
class Row:
    """`on` is the step that the learner last had on show, and `active_at` their last move."""

    member: Member
    states: tuple[State, ...]
    on: Step | None
    active_at: int
    needs: tuple[Need, ...]


def with_added(steps: Sequence[Step], results: ClassResults) -> list[Step]:
    """An added question is known only once it is answered, so these go last, with no number."""
    added = [
        Step(
            tr("Added", context="questions"),
            [Part(_KINDS.get(note.kind, "ask"), name)],
            id=id_of(name),
        )
        for name, note in results.added.items()
    ]
    return [*(step for step in steps if step.part.kind != "added"), *added]


def wrong_run(answer: Answer) -> list[Try]:
    """The wrong tries since the last right one."""
    run: list[Try] = []
    for tried in answer.history:
        run = [] if tried.right else [*run, tried]
    return run


def state_of(answer: Answer, *, is_ticket: bool) -> State:
    first, run = answer.first, wrong_run(answer)
    if not first:
        return State.WORKING
    if is_ticket:
        return State.RIGHT if first.right else State.WRONG
    if len(run) >= STUCK_AFTER or (run and answer.sees_solution):
        return State.STUCK
    if first.right and not (first.hints if answer.tries else answer.hints_used):
        return State.RIGHT
    return State.HELPED if any(one.right for one in answer.history) else State.WORKING


def row_of(member: Member, steps: Sequence[Step], results: ClassResults, at: Whereabouts) -> Row:
    states = (*(_state(member.name, step, results, at) for step in steps),)
    on = next((step for step in steps if step.id == at.step), None)
    active_at = max(at.at, results.last_saved(member.name))
    return Row(member, states, on, active_at, (*_needs(member, steps, states, results),))


def _state(learner: str, step: Step, results: ClassResults, at: Whereabouts) -> State:
    kind, name = step.part.kind, step.part.name
    if kind in MARKED:
        if answer := results.work_of(learner, name, Answer):
            return state_of(answer, is_ticket=kind == "ticket")
    elif step.id in at.done or _is_handed_in(learner, step.part, results):
        return State.DONE
    has_begun = kind != "look_back" and results.has_work(learner, name)
    return State.WORKING if has_begun or step.id == at.step else State.NOT_STARTED


def _is_handed_in(learner: str, part: Part, results: ClassResults) -> bool:
    if part.kind == "predict":
        return bool((guess := results.work_of(learner, part.name, Predicted)) and guess.option)
    if part.kind == "why":
        return bool((reason := results.work_of(learner, part.name, Explained)) and reason.is_done)
    return part.kind == "results" and results.has_work(learner, part.name)


def _needs(
    member: Member, steps: Sequence[Step], states: Sequence[State], results: ClassResults
) -> Iterator[Need]:
    asking = (
        {State.STUCK, State.WRONG} if states.count(State.WRONG) >= STUCK_AFTER else {State.STUCK}
    )
    for step, state in zip(steps, states, strict=True):
        if state in asking and (answer := results.work_of(member.name, step.part.name, Answer)):
            run = wrong_run(answer) if state == State.STUCK else [*filter(None, [answer.first])]
            tried = next((one for one in reversed(run) if one.mistake), run[-1])
            token = f"{member.key} {results.lesson.name} {step.id} {run[-1].at}"
            yield Need(member, step, tried, token)


def idle_need(row: Row, steps: Sequence[Step], pace: Pace, now: int) -> Need | None:
    """Someone who has done nothing for a long while, and is not waiting for the teacher."""
    if not row.on or pace.is_paused or now - max(row.active_at, pace.at) < IDLE_MS:
        return None
    states = dict(zip((step.id for step in steps), row.states, strict=True))
    is_held = (pace.limit or pace.holds_ticket) and states[row.on.id] != State.WORKING
    if is_held or states.get("end") == State.DONE:
        return None
    return Need(row.member, row.on, None, f"{row.member.key} {row.active_at}")
