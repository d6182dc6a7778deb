"""A diagram whose boxes the learner fills in, and then answers questions about."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from dicekit.course.shared.making import distinct
from dicekit.course.shared.steps import Steps
from dicekit.language import tr
from dicekit.teaching import Mistake, Verdict, judge
from dicekit.teaching.questions import Marked

LONGEST_ENTRY = 30


@dataclass(frozen=True)
class Box:
    """`entry` is the right number as the diagram writes it, such as "2/4"."""

    label: str
    entry: str
    hint: str
    solution: str
    mistakes: Sequence[Mistake] = ()

    def check(self, typed: str) -> Verdict:
        """Mark an entry. One that is wrong in a way that was not foreseen gets the hint."""
        answer = Fraction(self.entry)
        verdict = judge(typed, answer, distinct(answer, self.mistakes), question=self.label)
        is_unforeseen = verdict.counts and not (verdict.right or verdict.mistake)
        return Verdict(False, self.hint) if is_unforeseen else verdict

    def about(self, reply: str) -> str:
        return tr("{box}: {reply}", box=self.label, reply=reply)


@dataclass
class Filling(Steps):
    """One or more diagrams in turn. `typed` keeps each entry that has been refused."""

    diagram: int = 0
    filled: list[str] = field(default_factory=list)
    typed: dict[str, str] = field(default_factory=dict)
    missed: list[str] = field(default_factory=list)
    checks: int = 0  # so that the same reply twice is heard twice

    def boxes(self) -> Mapping[str, Box]:
        """The boxes of the diagram on show, by id, in the order to fill them."""
        raise NotImplementedError

    @property
    def diagrams(self) -> int:
        return 1

    @property
    def is_ready(self) -> bool:
        """Whether whatever comes before the diagram has been done."""
        return True

    @property
    def empty(self) -> list[str]:
        return [id_ for id_ in self.boxes() if id_ not in self.filled]

    @property
    def is_full(self) -> bool:
        return self.is_ready and not self.empty

    @property
    def question(self) -> Marked | None:
        return super().question if self.is_full else None

    @property
    def is_answered(self) -> bool:
        return self.is_full and not self.question

    @property
    def has_another(self) -> bool:
        return self.is_answered and self.diagram + 1 < self.diagrams

    @property
    def discussed(self) -> str:
        """The box that the reply is about: the first with an entry that was refused."""
        return next((id_ for id_ in self.empty if id_ in self.typed), "")

    @property
    def can_be_shown(self) -> bool:
        return self.discussed in self.missed

    def fill(self, entries: Mapping[str, str]) -> None:
        """Check each box that has something in it. The others can wait."""
        if not self.is_ready or self.is_full:
            return
        boxes, self.typed = self.boxes(), {}
        given = {id_: text for id_ in self.empty if (text := entries.get(id_, "").strip())}
        for id_, text in given.items():
            verdict = boxes[id_].check(text)
            if verdict.right:
                self.filled.append(id_)
                continue
            self.typed[id_] = text[:LONGEST_ENTRY]
            if verdict.counts and id_ not in self.missed:
                self.missed.append(id_)
        self.checks += 1
        self._reply(given)

    def _reply(self, given: Mapping[str, str]) -> None:
        if id_ := self.discussed:
            box = self.boxes()[id_]
            verdict = box.check(given[id_])
            self.say(box.about(verdict.message), "no" if verdict.counts else "")
        elif not given:
            self.say(tr("Type a number in a box first."))
        elif self.empty:
            self.say(tr("Right so far. Boxes left to fill: {boxes}.", boxes=len(self.empty)), "yes")
        else:
            self.say()
            self.working, self.was_right = tr("Every box is right."), True

    def show_box(self) -> None:
        """Fill in the box under discussion, for one who has tried it."""
        if not self.can_be_shown:
            return
        box = self.boxes()[id_ := self.discussed]
        self.filled.append(id_)
        del self.typed[id_]
        words = box.about(box.solution)
        self.say(words if self.empty else "")
        self.working, self.was_right = "" if self.empty else words, False

    def next_diagram(self) -> None:
        if self.has_another:
            self.diagram, self.step, self.working = self.diagram + 1, 0, ""
            self.filled, self.missed = [], []
