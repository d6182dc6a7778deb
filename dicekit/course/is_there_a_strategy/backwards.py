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
from dicekit.teaching import Mistake, Number, Tap
from dicekit.teaching.pictures import DiceRow, Grid
from dicekit.teaching.questions import Marked

ONE_DIE, GOOD_FACES, GOOD_PAIRS, ONE_PAIR, TWO_DICE, KEEP_ONE, KEEP_TWO, THREE_DICE = range(8)
PAIRS = [*product(FACES, FACES)]
BLANK_PAIR = (5, 2)
PUZZLE = (6, 4, 1)  # the 4 is above average, and yet it should go back


def best_of(roll: Sequence[int]) -> Decision:
    return Decision(highest_first(roll), ()).best


def _one_die() -> Number:
    total = sum(FACES)
    return Number(
        "Start at the end, with one die still to roll. What will it add, on average?",
        worth(1),
        mistakes=[
            Mistake("took-half-the-sides", SIDES // 2, "The faces start at 1, not at 0."),
            Mistake("gave-the-total", total, f"Now share that among the {SIDES} faces."),
        ],
        hints=[f"Add the faces, and divide by {SIDES}."],
        solution=f"One die to roll is worth {total} ÷ {SIDES} = {points(worth(1))}.",
    )


def _good_faces() -> Tap:
    good = [face for face in FACES if face > worth(1)]
    return Tap(
        "Say you may keep a die, or roll it one last time. Tap every face that is worth keeping.",
        [FACES.index(face) for face in good],
        pictures=[DiceRow(FACES)],
        every=True,
        solution=f"Keep {min(good)} or more, since that beats {points(worth(1))}.",
    )


def _good_pairs() -> Tap:
    good = [pair for pair in PAIRS if not best_of(pair).left]
    return Tap(
        "Now two dice. Keep the higher. The other can stay, or be rolled one last time. "
        "Tap every roll where both should stay.",
        good,
        pictures=[Grid()],
        every=True,
        solution=f"Both stay in {len(good)} rolls. In the rest, you roll the lower die again.",
    )


def _one_pair() -> Number:
    best = best_of(BLANK_PAIR)
    high, low = best.roll
    return Number(
        f"Where both stay, the square has their sum. What does {high}-{low} come to, on average?",
        best.price,
        mistakes=[
            Mistake("kept-too-many", high + low, f"That keeps the {low}. You can do better."),
            Mistake("left-out-the-rest", high, "Add what the other die is worth when you roll it."),
        ],
        hints=[f"Keep the {high}, and add what one die to roll is worth."],
        solution=f"Keep the {high} and roll again: {best.working}.",
    )


def _two_dice() -> Number:
    total = points(sum((best_of(pair).price for pair in PAIRS), Fraction()))
    return Number(
        f"The other squares are filled in the same way. All {len(PAIRS)} add up to {total}. "
        "What are two dice to roll worth, on average?",
        worth(2),
        mistakes=[
            Mistake(
                "forgot-the-later-choice",
                2 * worth(1),
                "That is for two dice with no second chance. Use the squares.",
            )
        ],
        hints=[f"Every square is equally likely, so divide by {len(PAIRS)}."],
        solution=f"Two dice to roll are worth {total} ÷ {len(PAIRS)}, or {points(worth(2))}.",
    )


def _keep_one() -> Number:
    keep = Decision(PUZZLE, PUZZLE[:1])
    return Number(
        f"Now three dice: you roll {'-'.join(map(str, PUZZLE))}. Keep only the {PUZZLE[0]}. "
        "What will you score, on average?",
        keep.price,
        mistakes=[
            Mistake(
                "forgot-the-later-choice",
                PUZZLE[0] + 2 * worth(1),
                f"Two dice are worth more than {points(2 * worth(1))}, since you choose again.",
            ),
            Mistake("counted-one-die", PUZZLE[0] + worth(1), "There are two dice still to roll."),
        ],
        hints=[f"Add what two dice to roll are worth to the {PUZZLE[0]}."],
        solution=f"{keep.working}. We call that the price of this keep.",
    )


def _keep_two() -> Number:
    keep = Decision(PUZZLE, PUZZLE[:2])
    return Number(
        f"What is the price if you keep the {PUZZLE[0]} and the {PUZZLE[1]}?",
        keep.price,
        mistakes=[
            Mistake("left-out-the-rest", sum(keep.kept), "Add what the last die is worth."),
            Mistake("used-the-old-faces", sum(PUZZLE), f"The {PUZZLE[2]} is rolled again."),
        ],
        hints=[f"Add what one die to roll is worth to {plus(keep.kept)}."],
        solution=f"{keep.working}. So even the {PUZZLE[1]} should go back! With two dice, you "
        "get to choose again.",
    )


@cache
def _questions() -> tuple[Marked, ...]:
    steps = (_one_die, _good_faces, _good_pairs, _one_pair, _two_dice, _keep_one, _keep_two)
    return tuple(step() for step in steps)


def _about_a_face(face: int) -> str:
    side = "more" if face > worth(1) else "less"
    return f"Look at the {face}. It is {side} than the {points(worth(1))} that a new roll is worth."


def _about_a_pair(pair: tuple[int, int]) -> str:
    if best_of(pair).left:
        return f"Look at {pair[0]}-{pair[1]}. A {min(pair)} is worth less than a new roll."
    return f"You left out {pair[0]}-{pair[1]}. Each of those dice beats a new roll."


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
