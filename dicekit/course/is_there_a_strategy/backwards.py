"""Working backwards: what one die is worth, then two, and so what to keep from three."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from itertools import product

from dicekit.boston.turns import FACES, SIDES
from dicekit.course.is_there_a_strategy.prices import Decision, highest_first, points, worth
from dicekit.course.shared.steps import Steps
from dicekit.course.shared.words import plus
from dicekit.language import figures, tr
from dicekit.teaching import Mistake, Number, Tap
from dicekit.teaching.pictures import DiceRow, Grid
from dicekit.teaching.questions import Marked

ONE_DIE, GOOD_FACES, GOOD_PAIRS, ONE_PAIR, TWO_DICE, KEEP_ONE, KEEP_TWO, THREE_DICE = range(8)
PAIRS = [*product(FACES, FACES)]
BLANK_PAIR = (5, 2)
PUZZLE = (6, 4, 1)  # the 4 is above average, and yet it should go back


def best_of(roll: Sequence[int]) -> Decision:
    return Decision(highest_first(roll), ()).best


def _named(roll: Sequence[int]) -> str:
    return figures("-".join(map(str, roll)))


def _one_die() -> Number:
    total = sum(FACES)
    return Number(
        tr("Start at the end, with one die still to roll. What will it add, on average?"),
        worth(1),
        mistakes=[
            Mistake("took-half-the-sides", SIDES // 2, tr("The faces start at 1, not at 0.")),
            Mistake(
                "gave-the-total", total, tr("Now share that among the {sides} faces.", sides=SIDES)
            ),
        ],
        hints=[tr("Add the faces, and divide by {sides}.", sides=SIDES)],
        solution=tr(
            "One die to roll is worth {total} ÷ {sides} = {worth}.",
            total=total,
            sides=SIDES,
            worth=points(worth(1)),
        ),
    )


def _good_faces() -> Tap:
    good = [face for face in FACES if face > worth(1)]
    return Tap(
        tr(
            "Say you may keep a die, or roll it one last time. "
            "Tap every face that is worth keeping."
        ),
        [FACES.index(face) for face in good],
        pictures=[DiceRow(FACES)],
        every=True,
        solution=tr(
            "Keep {lowest} or more, since that beats {worth}.",
            lowest=min(good),
            worth=points(worth(1)),
        ),
    )


def _good_pairs() -> Tap:
    good = [pair for pair in PAIRS if not best_of(pair).left]
    return Tap(
        tr(
            "Now two dice. Keep the higher. The other can stay, or be rolled one last time. "
            "Tap every roll where both should stay."
        ),
        good,
        pictures=[Grid()],
        every=True,
        solution=tr(
            "Both stay in {rolls} rolls. In the rest, you roll the lower die again.",
            rolls=len(good),
        ),
    )


def _one_pair() -> Number:
    best = best_of(BLANK_PAIR)
    high, low = best.roll
    return Number(
        tr(
            "Where both stay, the square has their sum. What does {roll} come to, on average?",
            roll=_named(best.roll),
        ),
        best.price,
        mistakes=[
            Mistake(
                "kept-too-many", high + low, tr("That keeps the {low}. You can do better.", low=low)
            ),
            Mistake(
                "left-out-the-rest", high, tr("Add what the other die is worth when you roll it.")
            ),
        ],
        hints=[tr("Keep the {high}, and add what one die to roll is worth.", high=high)],
        solution=tr("Keep the {high} and roll again: {working}.", high=high, working=best.working),
    )


def _two_dice() -> Number:
    total = points(sum((best_of(pair).price for pair in PAIRS), Fraction()))
    return Number(
        tr(
            "The other squares are filled in the same way. All {squares} add up to {total}. "
            "What are two dice to roll worth, on average?",
            squares=len(PAIRS),
            total=total,
        ),
        worth(2),
        mistakes=[
            Mistake(
                "forgot-the-later-choice",
                2 * worth(1),
                tr("That is for two dice with no second chance. Use the squares."),
            )
        ],
        hints=[tr("Every square is equally likely, so divide by {squares}.", squares=len(PAIRS))],
        solution=tr(
            "Two dice to roll are worth {total} ÷ {squares}, or {worth}.",
            total=total,
            squares=len(PAIRS),
            worth=points(worth(2)),
        ),
    )


def _keep_one() -> Number:
    keep = Decision(PUZZLE, PUZZLE[:1])
    return Number(
        tr(
            "Now three dice: you roll {roll}. Keep only the {high}. "
            "What will you score, on average?",
            roll=_named(PUZZLE),
            high=PUZZLE[0],
        ),
        keep.price,
        mistakes=[
            Mistake(
                "forgot-the-later-choice",
                PUZZLE[0] + 2 * worth(1),
                tr(
                    "Two dice are worth more than {twice}, since you choose again.",
                    twice=points(2 * worth(1)),
                ),
            ),
            Mistake(
                "counted-one-die", PUZZLE[0] + worth(1), tr("There are two dice still to roll.")
            ),
        ],
        hints=[tr("Add what two dice to roll are worth to the {high}.", high=PUZZLE[0])],
        solution=tr("{working}. We call that the price of this keep.", working=keep.working),
    )


def _keep_two() -> Number:
    keep = Decision(PUZZLE, PUZZLE[:2])
    return Number(
        tr(
            "What is the price if you keep the {high} and the {middle}?",
            high=PUZZLE[0],
            middle=PUZZLE[1],
        ),
        keep.price,
        mistakes=[
            Mistake("left-out-the-rest", sum(keep.kept), tr("Add what the last die is worth.")),
            Mistake(
                "used-the-old-faces", sum(PUZZLE), tr("The {low} is rolled again.", low=PUZZLE[2])
            ),
        ],
        hints=[tr("Add what one die to roll is worth to {kept}.", kept=plus(keep.kept))],
        solution=tr(
            "{working}. So even the {middle} should go back! "
            "With two dice, you get to choose again.",
            working=keep.working,
            middle=PUZZLE[1],
        ),
    )


@cache
def _questions() -> tuple[Marked, ...]:
    steps = (_one_die, _good_faces, _good_pairs, _one_pair, _two_dice, _keep_one, _keep_two)
    return tuple(step() for step in steps)


def _about_a_face(face: int) -> str:
    mean = points(worth(1))
    if face > worth(1):
        return tr(
            "Look at the {face}. It is more than the {mean} that a new roll is worth.",
            face=face,
            mean=mean,
        )
    return tr(
        "Look at the {face}. It is less than the {mean} that a new roll is worth.",
        face=face,
        mean=mean,
    )


def _about_a_pair(pair: tuple[int, int]) -> str:
    if best_of(pair).left:
        return tr(
            "Look at {roll}. A {low} is worth less than a new roll.",
            roll=_named(pair),
            low=min(pair),
        )
    return tr("You left out {roll}. Each of those dice beats a new roll.", roll=_named(pair))


@dataclass
class Backwards(Steps):
    """`tapped` has the ids of the faces or squares that are picked."""

    tapped: list[str] = field(default_factory=list)

    def questions(self) -> Sequence[Marked]:
        return _questions()

    def tap(self, id_: str) -> None:
        if isinstance(question := self.question, Tap) and id_ in question.labels:
            self.tapped = sorted({*self.tapped} ^ {id_})

    def give(self, given: str) -> None:
        """Take a typed number. Where the step is to tap, take what is tapped instead."""
        if not isinstance(question := self.question, Tap):
            super().give(given)
        elif self.tapped and (slips := {*self.tapped} ^ {*question.right_ids}):
            # One that should not be there is told before one that is missing.
            slip = min(slips & {*self.tapped} or slips)
            at = [*question.labels].index(slip)
            is_face = self.step == GOOD_FACES
            self.say(_about_a_face(FACES[at]) if is_face else _about_a_pair(PAIRS[at]), "no")
            self.is_stuck = True
        else:
            super().give(question.words_for(self.tapped))

    def _go_on(self, working: str, *, was_right: bool) -> None:
        super()._go_on(working, was_right=was_right)
        self.tapped = []
