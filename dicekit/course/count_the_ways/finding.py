"""Finding one chance after another, as the grid and the cube both ask."""

from dataclasses import dataclass

from dicekit.course.shared.talking import Coached
from dicekit.language import sentences, tr
from dicekit.teaching import Number

TRIES_BEFORE_HELP = 2


@dataclass
class Finding(Coached):
    """Work that goes a step at a time, where each step ends with a typed chance."""

    step: int = 0
    is_found: bool = False
    misses: int = 0

    @property
    def question(self) -> Number:
        raise NotImplementedError

    @property
    def can_be_shown(self) -> bool:
        return self.misses >= TRIES_BEFORE_HELP and not self.is_found

    def answer(self, typed: str) -> None:
        if self.is_found:
            return
        question = self.question
        verdict = question.check(typed)
        if verdict.right:
            self.is_found = True
            self.say(sentences(tr("Yes!"), question.solution), "yes")
        elif not verdict.counts:
            self.say(verdict.message)
        else:
            self.misses += 1
            hint = "" if verdict.mistake else question.hints[0]
            self.say(sentences(verdict.message, hint), "no")

    def show(self) -> None:
        if self.can_be_shown:
            self.is_found = True
            self.say(self.question.solution)

    def go_to(self, step: int) -> None:
        self.step, self.is_found, self.misses = step, False, 0
        self.say()
