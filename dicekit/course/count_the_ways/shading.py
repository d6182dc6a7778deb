"""Challenges on the grid of two dice: shade the rolls, then give their chance."""

from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction

from dicekit.boston.turns import SIDES
from dicekit.course.count_the_ways.finding import Finding
from dicekit.course.count_the_ways.rolls import named, rolls_where
from dicekit.language import sentences, tr
from dicekit.teaching import Mistake, Number

ALL = SIDES**2


@dataclass(frozen=True)
class Challenge:
    """`task` asks for the rolls, and `doubt` queries a wrong one. Then come `notice` and `ask`."""

    test: Callable[[int, int], bool]
    task: str
    doubt: str
    notice: str
    ask: str

    @property
    def rolls(self) -> set[tuple[int, int]]:
        return set(rolls_where(self.test))


CHALLENGES = (
    Challenge(
        lambda a, b: a == b,
        tr("Shade every roll where both dice show the same."),
        tr("Is it true that both dice show the same?"),
        tr("Each double has just one square."),
        tr("So what is the chance that both dice show the same?"),
    ),
    Challenge(
        lambda a, b: a + b == 9,
        tr("Shade every roll where the total is 9."),
        tr("Is it true that the total is 9?"),
        tr("Each roll has a mirror twin."),
        tr("So what is the chance that the total is 9?"),
    ),
    Challenge(
        lambda a, b: 6 in (a, b),
        tr("Shade every roll where there is at least one 6."),
        tr("Is it true that there is at least one 6?"),
        tr("The row and the column share 6-6, and it counts only once."),
        tr("So what is the chance that there is at least one 6?"),
    ),
    Challenge(
        lambda a, b: max(a, b) <= 3,
        tr("Shade every roll where no die is above 3."),
        tr("Is it true that no die is above 3?"),
        tr("They make a square."),
        tr("So what is the chance that no die is above 3?"),
    ),
    Challenge(
        lambda a, b: max(a, b) == 4,
        tr("Shade every roll where the highest die is 4."),
        tr("Is it true that the highest die is 4?"),
        tr("They make an L, which wraps round the last challenge’s square."),
        tr("So what is the chance that the highest die is 4?"),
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
            self.challenge.ask,
            Fraction(ways, ALL),
            mistakes=[
                Mistake(
                    "gave-the-count", ways, tr("That is how many. Out of how many rolls in all?")
                ),
                Mistake(
                    "compared-with-the-rest",
                    Fraction(ways, ALL - ways),
                    tr("Divide by all of the squares, shaded or not."),
                ),
            ],
            hints=[tr("Put the number of shaded squares over the number of all the squares.")],
            solution=tr(
                "{ways} of the {rolls} equally likely rolls: {ways}/{rolls}.", ways=ways, rolls=ALL
            ),
        )

    def tap(self, roll: tuple[int, int]) -> None:
        if not (self.is_shaded or self.is_over):
            self.shaded = sorted(set(self.shaded) ^ {roll})

    def check(self) -> None:
        if self.is_shaded or self.is_over:
            return
        if not self.shaded:
            self.say(tr("Tap some squares first."))
        elif fault := self._fault():
            self.misses += 1
            self.say(fault, "no")
        else:
            self._accept("yes")

    def _fault(self) -> str:
        right, shaded = self.challenge.rolls, set(self.shaded)
        if extra := shaded - right:
            return sentences(
                tr("Look again at {roll}.", roll=named(min(extra))), self.challenge.doubt
            )
        if lonely := [roll for roll in self.shaded if roll[::-1] not in shaded]:
            return tr("You have {roll}. What if the two dice swap numbers?", roll=named(lonely[0]))
        return (
            tr("Those all belong, but there are more. Go along each row.") if right - shaded else ""
        )

    def _accept(self, mood: str) -> None:
        self.shaded, self.is_shaded, self.misses = sorted(self.challenge.rolls), True, 0
        self.say(sentences(tr("That is all of them."), self.challenge.notice), mood)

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
