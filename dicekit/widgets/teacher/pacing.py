"""The teacher sets the pace of a live class."""

from dataclasses import replace
from typing import Any

from dicekit.classroom.pace import PACE, Call, Limit, pace_of
from dicekit.classroom.pool import keep
from dicekit.curriculum.steps import Step, parts_outside
from dicekit.language import tr
from dicekit.teaching.progress import now
from dicekit.widgets.panel import Act
from dicekit.widgets.teacher.projecting import Projecting

HELD = tr("The ticket is held. Release it first.")


class Pacing(Projecting):
    def _set_pace(self, **changes: Any) -> None:
        if self._live:
            keep(self._live, PACE, replace(pace_of(self._live), at=now(), **changes))

    def do_pause(self, act: Act) -> None:
        """Pause the class, or let it carry on."""
        self._set_pace(is_paused=act.value == "on")

    def do_hold(self, act: Act) -> None:
        """Hold every lesson's ticket back, or release it."""
        self._set_pace(holds_ticket=act.value == "on")

    def do_gather(self, _: Act) -> None:
        """Bring everyone to the chosen lesson. Those who are in it stay on their step."""
        limit, lesson = pace_of(self._pool).limit, self._lesson.name
        limit = limit if limit and limit.lesson == lesson else None
        self._set_pace(call=Call(lesson, "", now()), limit=limit)

    def do_bring(self, act: Act) -> None:
        """Bring everyone to a step, and show it on the projector. A range widens to take it in."""
        step, lesson = self._step(act.fields.get("step")), self._lesson.name
        self._check_open([step])
        ends = self._limit_steps()
        limit = self._limit_over([*ends, step]) if ends else None
        self._set_pace(call=Call(lesson, step.id, now()), limit=limit)
        self._show(slide="step", name=step.id)
        self._news = tr("Everyone is brought to step {number}.", number=step.number)

    def do_limit(self, act: Act) -> None:
        """Keep learners between two steps of the chosen lesson."""
        ends = [self._step(act.fields.get(end)) for end in ("first", "last")]
        self._check_open(ends)
        self._set_pace(limit=self._limit_over(ends))

    def do_lift(self, _: Act) -> None:
        """Let learners go to any step again."""
        self._set_pace(limit=None)

    def _check_open(self, steps: list[Step]) -> None:
        are_ticket = all(step.part.kind in ("ticket", "why", "end") for step in steps)
        if are_ticket and pace_of(self._pool).holds_ticket:
            raise ValueError(HELD)

    def _limit_over(self, some: list[Step]) -> Limit:
        first, *_, last = sorted(some, key=lambda step: step.number)
        shut = parts_outside(self._steps_of(self._lesson), first, last)
        return Limit(self._lesson.name, first.id, last.id, shut)

    def _limit_steps(self) -> list[Step]:
        """The range's first and last steps, if it is in the chosen lesson."""
        limit = pace_of(self._pool).limit
        if not limit or limit.lesson != self._lesson.name:
            return []
        steps = {step.id: step for step in self._steps_of(self._lesson)}
        return [steps[id_] for id_ in (limit.first, limit.last) if id_ in steps]
