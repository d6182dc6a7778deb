"""The dice, their rolls, and the step of working out one number."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import product

from dicekit import Die, boston
from dicekit.teaching import Number
from dicekit.teaching.work import Work

D6 = Die(6)
SIDES = len(D6.faces)
DICE = boston.Rules().dice_count
TRIES_BEFORE_HELP = 2


def rolls_where(test: Callable[[int, int], bool]) -> list[tuple[int, int]]:
    return [roll for roll in product(D6.faces, repeat=2) if test(*roll)]


def named(roll: tuple[int, ...]) -> str:
    return "-".join(map(str, roll))


@dataclass
class Steps(Work):
    """Work that goes a step at a time, where each step ends with a typed chance."""

    step: int = 0
    is_found: bool = False
    misses: int = 0
    said: str = ""
    mood: str = ""
    replies: int = 0

    @property
    def question(self) -> Number:
        raise NotImplementedError

    @property
    def can_be_shown(self) -> bool:
        return self.misses >= TRIES_BEFORE_HELP and not self.is_found

    def say(self, words: str, mood: str = "") -> None:
        self.said, self.mood, self.replies = words, mood, self.replies + 1

    def answer(self, typed: str) -> None:
        if self.is_found:
            return
        question = self.question
        verdict = question.check(typed)
        if verdict.right:
            self.is_found = True
            self.say(f"Yes! {question.solution}", "yes")
        elif not verdict.counts:
            self.say(verdict.message)
        else:
            self.misses += 1
            hint = "" if verdict.mistake else f" {question.hints[0]}"
            self.say(verdict.message + hint, "no")

    def show(self) -> None:
        if self.can_be_shown:
            self.is_found = True
            self.say(self.question.solution)

    def go_to(self, step: int) -> None:
        self.step, self.is_found, self.misses = step, False, 0
        self.say("")
