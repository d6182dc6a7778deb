"""The grid of learners against steps, those who need help, and one learner's tries."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from dicekit.classroom.members import Member
from dicekit.classroom.pace import pace_of
from dicekit.classroom.pool import keep, kept
from dicekit.classroom.register import HERE, Whereabouts
from dicekit.curriculum.added import NOTE_PART, Note
from dicekit.curriculum.as_asked import given_in, options_of, question_tried
from dicekit.curriculum.class_results import ClassResults
from dicekit.curriculum.following import IDLE_MS, Need, Row, idle_need, row_of, with_added
from dicekit.curriculum.steps import Step
from dicekit.language import in_english, tr, trn
from dicekit.teaching.answers import Answer, Explained, Predicted, Try
from dicekit.teaching.ids import found_id, id_of
from dicekit.teaching.progress import now
from dicekit.teaching.questions import Marked
from dicekit.widgets.panel import Act
from dicekit.widgets.teacher.base import TeacherPanel
from dicekit.widgets.teacher.manual import advice_in
from dicekit.widgets.teacher.results import with_capital

HELPED = "helped"  # the setting that has the token of each need that was seen to
MOST_HELPED = 2000
IDLE = trn("Nothing for {n} minute", "Nothing for {n} minutes", IDLE_MS // 60_000)
NO_KNOWN_MISTAKE = tr("Wrong in some other way")
FOR_THE_IDLE = tr("Ask what the step wants them to do, and watch them start.")
FOR_NO_KNOWN_MISTAKE = tr("Ask them to talk you through how they got their answer.")


@dataclass
class Group:
    """Learners who need help for one reason, and what the teacher could do.

    `id` is the title in English. Advice that `is_from_the_guide` is English too.
    """

    id: str
    title: str
    advice: str
    is_from_the_guide: bool = False
    needs: list[Need] = field(default_factory=list)


class Watching(TeacherPanel):
    _cell: tuple[str, str] | None  # the step and the learner's key whose work is open
    _tokens: dict[str, list[str]]  # of each group on show, by its id

    def _forget(self) -> None:
        super()._forget()
        self._cell, self._tokens = None, {}

    def do_cell(self, act: Act) -> None:
        """Open a learner's work at a step, or with no value close it."""
        step, _, key = act.value.partition(" ")
        self._cell = (step, key) if key else None

    def do_helped(self, act: Act) -> None:
        """Take a group off the list of those who need help, until they go wrong again."""
        tokens = [*kept(self._pool, HELPED, list[str]), *self._tokens.get(act.value, [])]
        keep(self._pool, HELPED, tokens[-MOST_HELPED:])

    def _here(self) -> dict[str, str]:
        return kept(self._pool, HERE, dict[str, str])

    def _rows(
        self, results: ClassResults, members: Iterable[Member]
    ) -> tuple[list[Step], list[Row]]:
        lesson = results.lesson
        steps = with_added(self._steps_of(lesson), results)
        seen = self._live.whereabouts(lesson.name) if self._live else {}
        nowhere = Whereabouts(lesson.name)
        return steps, [row_of(one, steps, results, seen.get(one.key, nowhere)) for one in members]

    def _watching_values(self) -> dict[str, Any]:
        results, here = self._results_of(self._lesson), self._here()
        members = self._pool.members()
        steps, rows = self._rows(results, (one for one in members if one.has_come))
        lesson = results.lesson.name
        is_in = {
            row.member.key for row in rows if not self._live or here.get(row.member.key) == lesson
        }
        groups = self._groups(results, steps, [row for row in rows if row.member.key in is_in])
        self._tokens = {group.id: [need.token for need in group.needs] for group in groups}
        return {
            "columns": steps,
            "rows": [
                row
                for row in rows
                if row.member.key in here or row.active_at or {*row.states} != {"not-started"}
            ],
            "groups": groups,
            "away": [m for m in members if not (m.key in here if self._live else m.has_come)],
        }

    def _groups(self, results: ClassResults, steps: list[Step], rows: Sequence[Row]) -> list[Group]:
        """The largest comes first, but the idle come last."""
        pace, helped = pace_of(self._pool), set(kept(self._pool, HELPED, list[str]))
        groups: dict[str, Group] = {}
        for row in rows:
            open_needs = [need for need in row.needs if need.token not in helped]
            idle = None if open_needs else idle_need(row, steps, pace, now())
            for need in [idle] if idle and idle.token not in helped else open_needs:
                title = _title(results, need)
                if (id_ := with_capital(in_english(title))) not in groups:
                    groups[id_] = Group(id_, with_capital(title), *_advice(results, need))
                groups[id_].needs.append(need)
        idle_id = in_english(IDLE)
        return sorted(groups.values(), key=lambda one: (one.id == idle_id, -len(one.needs)))

    def _cell_values(self) -> dict[str, Any] | None:
        if not self._cell:
            return None
        results, (id_, key) = self._results_of(self._lesson), self._cell
        steps, rows = self._rows(results, (m for m in self._pool.members() if m.key == key))
        for row in rows:
            for step, state in zip(steps, row.states, strict=True):
                if step.id == id_:
                    values = {"member": row.member, "step": step, "state": state}
                    return values | _work_at(results, row.member.name, step)
        return None


def _title(results: ClassResults, need: Need) -> str:
    if not need.tried:
        return IDLE
    return results.label(need.step.part.name, need.tried.mistake) or NO_KNOWN_MISTAKE


def _advice(results: ClassResults, need: Need) -> tuple[str, bool]:
    """The advice, and whether it is the guide's. Failing that, it is the question's own reply."""
    if not need.tried:
        return FOR_THE_IDLE, False
    name, mistake = need.step.part.name, id_of(need.tried.mistake)
    label = in_english(results.label(name, mistake))
    if advice := advice_in(results.lesson.name).get(label.lower()):
        return advice, True
    answer = results.work_of(need.member.name, name, Answer) or Answer()
    question = question_tried(results.lesson, name, answer, need.tried)
    replies = (one.reply for one in (question.mistakes if question else ()) if one.id == mistake)
    said = (tr("To {name}: “{reply}”", name=need.member.name, reply=reply) for reply in replies)
    return next(said, FOR_NO_KNOWN_MISTAKE), False


def _work_at(results: ClassResults, learner: str, step: Step) -> dict[str, Any]:
    """`asked` has each question as the learner met it, with their tries at it."""
    name, plan = step.part.name, results.lesson.plan
    note = results.work_of(learner, name + NOTE_PART, Note) or Note()
    values: dict[str, Any] = {"text": note.asked or note.text, "said": "", "asked": []}
    if step.part.kind == "predict":
        labels = plan.predictions[name].labels if name in plan.predictions else note.labels
        option = (results.work_of(learner, name, Predicted) or Predicted()).option
        text = plan.predictions[name].text if name in plan.predictions else note.text
        return values | {"text": text, "said": labels.get(found_id(option, labels), "")}
    if step.part.kind == "why":
        words = (results.work_of(learner, name, Explained) or Explained()).words
        return values | {"text": note.text or (plan.why.text if plan.why else ""), "said": words}
    if step.part.kind in ("ask", "ticket") and (answer := results.work_of(learner, name, Answer)):
        asked: list[tuple[Marked | None, list[tuple[Try, str, str]]]] = []
        for tried in answer.history:
            question = question_tried(results.lesson, name, answer, tried)
            if not asked or asked[-1][0] != question:
                asked.append((question, []))
            label = results.label(name, tried.mistake)
            asked[-1][1].append((tried, given_in(question, tried), label))
        asked = asked or [(question_tried(results.lesson, name, answer, None), [])]
        return values | {"asked": asked[::-1], "answer": answer, "options_of": options_of}
    return values
