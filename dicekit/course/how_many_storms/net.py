"""Spread: first as the reach of a net around the mean, and then as a standard deviation."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import count

from dicekit.chance.spelling import percent_text
from dicekit.course.how_many_storms.storms import STORM, deviation, storms_in
from dicekit.course.shared.steps import Steps
from dicekit.teaching import Mistake, Number

# Their standard deviations are whole numbers, and are just what the narrowest nets reach.
LONG, LONGER = LENGTHS = (180, 720)
TIMES = LONGER // LONG
CATCH = Fraction(2, 3)
FURTHEST = 30


def expected(turns: int) -> int:
    return int(turns * STORM)


@cache
def caught(turns: int, reach: int) -> Fraction:
    """The chance that the storms are within `reach` of their mean."""
    mean = expected(turns)
    return storms_in(turns).chance(lambda storms: abs(storms - mean) <= reach)


def narrowest(turns: int) -> int:
    return next(reach for reach in count() if caught(turns, reach) >= CATCH)


@dataclass
class Net(Steps):
    """`cast` counts the nets that are done, and `reach` belongs to the next."""

    cast: int = 0
    reach: int = 0

    @property
    def is_casting(self) -> bool:
        return self.cast < len(LENGTHS)

    @property
    def reaches(self) -> dict[int, int]:
        """The reach of each net that is on show, by the turns in its voyage."""
        done = {turns: narrowest(turns) for turns in LENGTHS[: self.cast]}
        return done | {LENGTHS[self.cast]: self.reach} if self.is_casting else done

    def widen(self, by: int) -> None:
        if self.is_casting:
            self.reach = min(max(self.reach + by, 0), FURTHEST)
            self.say()

    def haul(self) -> None:
        if not self.is_casting:
            return
        turns = LENGTHS[self.cast]
        share = percent_text(caught(turns, self.reach))
        if self.reach < narrowest(turns):
            self.say(f"This net holds {share}, which is less than {CATCH}. Widen it.", "no")
        elif self.reach > narrowest(turns):
            self.say(f"This net holds {share}, but a narrower one would do.", "no")
        elif turns == LONG:
            self.cast += 1
            self.say(f"Yes. Now the same net is on a voyage {TIMES} times as long.", "yes")
        else:
            self.cast += 1
            self.say()
            self.was_right = True
            self.working = f"Yes. The reach went from {narrowest(LONG)} to only {self.reach}. Why?"

    def questions(self) -> list[Number]:
        return [] if self.is_casting else [_one_turn(), _variance(), _root(), _longer()]


def _one_turn() -> Number:
    turn, clear = storms_in(1), 1 - STORM
    return Number(
        f"One turn has 0 or 1 storms, with a mean of {STORM}. Square each distance from the mean, "
        "multiply by its chance, and add. What is this variance?",
        turn.variance,
        mistakes=[
            Mistake(
                "did-not-square",
                turn.map(lambda storms: abs(storms - STORM)).mean,
                "That is the mean distance. Square each distance first.",
            ),
            Mistake(
                "ignored-the-chances",
                (STORM**2 + clear**2) / 2,
                f"The two distances are not equally likely. A storm has chance {STORM}.",
            ),
        ],
        hints=[f"A clear turn is {STORM} from the mean, and a storm is {clear} from it."],
        solution=f"({STORM})² × {clear} + ({clear})² × {STORM} = {turn.variance}. "
        f"That is just {STORM} × {clear}.",
    )


def _variance() -> Number:
    turn, variance = storms_in(1), LONG * storms_in(1).variance
    return Number(
        f"The variances of independent turns add up. What is the variance for {LONG} turns?",
        variance,
        mistakes=[
            Mistake("gave-the-mean", expected(LONG), "That is the mean. Add up the variances."),
            Mistake("gave-the-deviation", deviation(LONG), "Do not take the square root yet."),
        ],
        hints=[f"Each of the {LONG} turns adds {turn.variance}."],
        solution=f"The variance is {LONG} × {turn.variance} = {variance}.",
    )


def _root() -> Number:
    variance = LONG * storms_in(1).variance
    return Number(
        "The standard deviation is the square root of the variance, which undoes the squaring. "
        f"What is it for {LONG} turns?",
        deviation(LONG),
        mistakes=[
            Mistake("gave-the-variance", variance, "That is the variance. Take its square root."),
            Mistake("halved-the-variance", variance / 2, "That is half. Take the square root."),
        ],
        hints=[f"Which number, times itself, makes {variance}?"],
        solution=f"√{variance} = {deviation(LONG):g}, which is the reach of your first net.",
    )


def _longer() -> Number:
    variance = LONGER * storms_in(1).variance
    return Number(
        f"What is the standard deviation for {LONGER} turns?",
        deviation(LONGER),
        mistakes=[
            Mistake(
                "added-the-deviations",
                TIMES * deviation(LONG),
                f"The variance is {TIMES} times as large. Its square root is not.",
            ),
            Mistake("gave-the-variance", variance, "That is the variance. Take its square root."),
        ],
        hints=[f"Find the variance first. Each turn adds {storms_in(1).variance}."],
        solution=f"The variance is {LONGER} × {storms_in(1).variance} = {variance}, "
        f"and √{variance} = {deviation(LONGER):g}.",
    )
