"""Challenges on the grid of two dice: shade the rolls, then give their chance."""

from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction

from dicekit.boston.turns import SIDES
from dicekit.course.count_the_ways.finding import Finding
from dicekit.course.count_the_ways.rolls import named, rolls_where
from dicekit.teaching import Mistake, Number

ALL = SIDES**2


@dataclass(frozen=True)
class Challenge:
    """`event` finishes "every roll where", and `notice` is said once it is shaded."""

    event: str
    test: Callable[[int, int], bool]
    notice: str

    @property
    def rolls(self) -> set[tuple[int, int]]:
        return set(rolls_where(self.test))


CHALLENGES = (
    Challenge("both dice show the same", lambda a, b: a == b, "Each double has just one square."),
    Challenge("the total is 9", lambda a, b: a + b == 9, "Each roll has a mirror twin."),
    Challenge(
        "there is at least one 6",
        lambda a, b: 6 in (a, b),
        "The row and the column share 6-6, and it counts only once.",
    ),
    Challenge("no die is above 3", lambda a, b: max(a, b) <= 3, "They make a square."),
    Challenge(
        "the highest die is 4",
        lambda a, b: max(a, b) == 4,
        "They make an L, which wraps round the last challenge’s square.",
    ),
)


@dataclass
class Shading(Finding):
    shaded: list[tuple[int, int]] = field(default_factory=list)
    is_shaded: bool = False

    @property
    def is_over(self) -> bool:
        return self.step >= len(CHALLENGES)

    @property
    def challenge(self) -> Challenge:
        return CHALLENGES[self.step]

    @property
    def question(self) -> Number:
        ways = len(self.challenge.rolls)
        return Number(
            f"So what is the chance that {self.challenge.event}?",
            Fraction(ways, ALL),
            mistakes=[
                Mistake("gave-the-count", ways, "That is how many. Out of how many rolls in all?"),
                Mistake(
                    "compared-with-the-rest",
                    Fraction(ways, ALL - ways),
                    "Divide by all of the squares, shaded or not.",
                ),
            ],
            hints=["Put the number of shaded squares over the number of all the squares."],
            solution=f"{ways} of the {ALL} equally likely rolls: {ways}/{ALL}.",
        )

    def tap(self, roll: tuple[int, int]) -> None:
        if not (self.is_shaded or self.is_over):
            self.shaded = sorted(set(self.shaded) ^ {roll})

    def check(self) -> None:
        if self.is_shaded or self.is_over:
            return
        if not self.shaded:
            self.say("Tap some squares first.")
        elif fault := self._fault():
            self.misses += 1
            self.say(fault, "no")
        else:
            self._accept("yes")

    def _fault(self) -> str:
        right, shaded = self.challenge.rolls, set(self.shaded)
        if extra := shaded - right:
            return f"Look again at {named(min(extra))}. Is it true that {self.challenge.event}?"
        if lonely := [roll for roll in self.shaded if roll[::-1] not in shaded]:
            return f"You have {named(lonely[0])}. What if the two dice swap numbers?"
        return "Those all belong, but there are more. Go along each row." if right - shaded else ""

    def _accept(self, mood: str) -> None:
        self.shaded, self.is_shaded, self.misses = sorted(self.challenge.rolls), True, 0
        self.say(f"That is all of them. {self.challenge.notice}", mood)

    def answer(self, typed: str) -> None:
        if self.is_shaded:
            super().answer(typed)

    def show(self) -> None:
        if self.is_shaded:
            super().show()
        elif self.can_be_shown:
            self._accept("")

    def go_on(self) -> None:
        if self.is_found or self.is_over:
            self.shaded, self.is_shaded = [], False
            self.go_to(0 if self.is_over else self.step + 1)
