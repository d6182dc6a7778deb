"""Spread: first as the reach of a net around the mean, and then as a standard deviation."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import count

from dicekit.chance.spelling import percent_text, short_decimal
from dicekit.course.how_many_storms.storms import STORM, deviation, storms_in
from dicekit.course.how_many_storms.words import equation, n_turns
from dicekit.course.shared.steps import Steps
from dicekit.course.shared.words import times
from dicekit.language import sentences, tr, trn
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
            self.say(
                tr(
                    "This net holds {share}, which is less than {goal}. Widen it.",
                    share=share,
                    goal=CATCH,
                ),
                "no",
            )
        elif self.reach > narrowest(turns):
            self.say(tr("This net holds {share}, but a narrower one would do.", share=share), "no")
        elif turns == LONG:
            self.cast += 1
            self.say(
                tr("Yes. Now the same net is on a voyage {times} times as long.", times=TIMES),
                "yes",
            )
        else:
            self.cast += 1
            self.say()
            self.was_right = True
            self.working = tr(
                "Yes. The reach went from {before} to only {after}. Why?",
                before=narrowest(LONG),
                after=self.reach,
            )

    def questions(self) -> list[Number]:
        return [] if self.is_casting else [_one_turn(), _variance(), _root(), _longer()]


def _one_turn() -> Number:
    turn, clear = storms_in(1), 1 - STORM
    return Number(
        tr(
            "One turn has 0 or 1 storms, with a mean of {mean}. Square each distance from the "
            "mean, multiply by its chance, and add. What is this variance?",
            mean=STORM,
        ),
        turn.variance,
        mistakes=[
            Mistake(
                "did-not-square",
                turn.map(lambda storms: abs(storms - STORM)).mean,
                tr("That is the mean distance. Square each distance first."),
            ),
            Mistake(
                "ignored-the-chances",
                (STORM**2 + clear**2) / 2,
                tr(
                    "The two distances are not equally likely. A storm has chance {chance}.",
                    chance=STORM,
                ),
            ),
        ],
        hints=[
            tr(
                "A clear turn is {near} from the mean, and a storm is {far} from it.",
                near=STORM,
                far=clear,
            )
        ],
        solution=sentences(
            equation(f"({STORM})² × {clear} + ({clear})² × {STORM}", turn.variance),
            tr("That is just {product}.", product=times([STORM, clear])),
        ),
    )


def _variance() -> Number:
    turn, variance = storms_in(1), LONG * storms_in(1).variance
    return Number(
        tr(
            "The variances of independent turns add up. What is the variance for {turns}?",
            turns=n_turns(LONG),
        ),
        variance,
        mistakes=[
            Mistake("gave-the-mean", expected(LONG), tr("That is the mean. Add up the variances.")),
            Mistake("gave-the-deviation", deviation(LONG), tr("Do not take the square root yet.")),
        ],
        hints=[
            trn(
                "The turn adds {variance}.",
                "Each of the {n} turns adds {variance}.",
                LONG,
                variance=turn.variance,
            )
        ],
        solution=tr(
            "The variance is {turns} × {each} = {variance}.",
            turns=LONG,
            each=turn.variance,
            variance=variance,
        ),
    )


def _root() -> Number:
    variance = LONG * storms_in(1).variance
    return Number(
        tr(
            "The standard deviation is the square root of the variance, which undoes the squaring. "
            "What is it for {turns}?",
            turns=n_turns(LONG),
        ),
        deviation(LONG),
        mistakes=[
            Mistake(
                "gave-the-variance", variance, tr("That is the variance. Take its square root.")
            ),
            Mistake("halved-the-variance", variance / 2, tr("That is half. Take the square root.")),
        ],
        hints=[tr("Which number, times itself, makes {variance}?", variance=variance)],
        solution=tr(
            "√{variance} = {root}, which is the reach of your first net.",
            variance=variance,
            root=short_decimal(deviation(LONG)),
        ),
    )


def _longer() -> Number:
    variance = LONGER * storms_in(1).variance
    return Number(
        tr("What is the standard deviation for {turns}?", turns=n_turns(LONGER)),
        deviation(LONGER),
        mistakes=[
            Mistake(
                "added-the-deviations",
                TIMES * deviation(LONG),
                tr("The variance is {times} times as large. Its square root is not.", times=TIMES),
            ),
            Mistake(
                "gave-the-variance", variance, tr("That is the variance. Take its square root.")
            ),
        ],
        hints=[
            tr(
                "Find the variance first. Each turn adds {variance}.",
                variance=storms_in(1).variance,
            )
        ],
        solution=tr(
            "The variance is {turns} × {each} = {variance}, and √{variance} = {root}.",
            turns=LONGER,
            each=storms_in(1).variance,
            variance=variance,
            root=short_decimal(deviation(LONGER)),
        ),
    )
