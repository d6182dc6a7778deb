"""A piece of working that the learner does one step at a time."""

from collections.abc import Sequence
from dataclasses import dataclass

from dicekit.course.shared.talking import Talking
from dicekit.language import sentences, tr
from dicekit.teaching.questions import Choice, Marked


@dataclass
class Steps(Talking):
    """`working` is the solution of the step before, which stays on show."""

    step: int = 0
    is_stuck: bool = False
    working: str = ""
    was_right: bool = False

    def questions(self) -> Sequence[Marked]:
        raise NotImplementedError

    @property
    def question(self) -> Marked | None:
        return next(iter(self.questions()[self.step :]), None)

    def give(self, given: str) -> None:
        """Take a typed number, or the id of an option."""
        if not (question := self.question):
            return
        verdict = question.check(
            question.words_for([given]) if isinstance(question, Choice) else given
        )
        if verdict.right:
            self._go_on(sentences(tr("Yes."), question.solution), was_right=True)
        elif verdict.counts:
            hints = () if verdict.mistake else question.hints
            self.say(sentences(verdict.message, *hints), "no")
            self.is_stuck = True
        else:
            self.say(verdict.message)

    def show_how(self) -> None:
        """Only for one who has tried."""
        if self.is_stuck and (question := self.question):
            self._go_on(question.solution, was_right=False)

    def _go_on(self, working: str, *, was_right: bool) -> None:
        self.say()
        self.working, self.was_right = working, was_right
        self.step, self.is_stuck = self.step + 1, False
