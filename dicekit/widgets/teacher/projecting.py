"""What the projector shows. It is kept with the class, since the projector is another window."""

from dataclasses import dataclass, field, replace
from typing import Any

from dicekit.classroom.pool import keep, kept
from dicekit.widgets.panel import Act
from dicekit.widgets.teacher.base import TeacherPanel
from dicekit.widgets.teacher.results import experiment_values, reasons, votes

PROJECTOR = "projector"  # the setting
SLIDES = ("join", "step", "votes", "chart", "reasons")
REVEALS = ("reveal-", "exact-", "band-")
SIDE_BY_SIDE = 2


@dataclass
class Shown:
    """`name` is a step's or a part's. `picked` has learners' keys, and `on` what is revealed."""

    slide: str = "join"
    name: str = ""
    picked: list[str] = field(default_factory=list)
    on: list[str] = field(default_factory=list)


class Projecting(TeacherPanel):
    @property
    def _shown(self) -> Shown:
        return kept(self._pool, PROJECTOR, Shown)

    def _show(self, **changes: Any) -> None:
        keep(self._pool, PROJECTOR, replace(self._shown, **changes))

    def do_project(self, act: Act) -> None:
        """Put a slide on the projector."""
        slide, _, name = act.value.partition(" ")
        if slide in SLIDES:
            name = self._step(act.fields.get("step")).id if slide == "step" else name
            self._show(slide=slide, name=name)

    def do_reveal(self, act: Act) -> None:
        """Show or hide the votes, the exact answer or the band, here and on the projector."""
        if act.value.startswith(REVEALS):
            self._show(on=sorted({*self._shown.on} ^ {act.value}))

    def do_pick(self, act: Act) -> None:
        """Put a learner's explanation on the projector, or take it off. The latest two stay."""
        name, _, key = act.value.partition(" ")
        shown = self._shown
        picked = shown.picked if (shown.slide, shown.name) == ("reasons", name) else []
        picked = [one for one in picked if one != key] if key in picked else [*picked, key]
        self._show(slide="reasons", name=name, picked=picked[-SIDE_BY_SIDE:])

    def _projector_values(self) -> dict[str, Any]:
        """Nothing here names a learner or gives a mark."""
        shown, lesson = self._shown, self._lesson
        slide: Any = None
        if shown.slide == "step" and self._live:
            slide = next((one for one in self._steps_of(lesson) if one.id == shown.name), None)
        elif shown.slide == "votes":
            slide = next((v for v in votes(self._results_of(lesson)) if v[0] == shown.name), None)
        elif shown.slide == "chart" and shown.name in lesson.plan.experiments:
            slide = experiment_values(self._results_of(lesson), shown.name)
        elif shown.slide == "reasons":
            for name, text, words in reasons(self._results_of(lesson), self._pool.members()):
                by_key = {member.key: said for member, said in words.items()}
                if name == shown.name and (said := [*filter(None, map(by_key.get, shown.picked))]):
                    slide = text, said
        return {"kind": shown.slide if slide else "join", "slide": slide}
