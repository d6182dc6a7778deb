"""Adding kept dice: the slips that children make, and the working that they are shown."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from dicekit.boston.turns import total_of
from dicekit.course.shared.making import distinct
from dicekit.course.shared.toys import Reply
from dicekit.course.shared.words import count_to, plus
from dicekit.teaching import Mistake, judge

TEN = 10


def sum_text(dice: Sequence[int]) -> str:
    return f"{plus(dice)} = {total_of(dice)}"


def ten_pair(dice: Sequence[int]) -> tuple[int, int] | None:
    """Two of the dice that make ten, if any do."""
    return next((pair for pair in combinations(dice, 2) if sum(pair) == TEN), None)


def working(dice: Sequence[int]) -> str:
    """Make ten where two dice do. Or else count on from the largest."""
    if pair := ten_pair(dice):
        return f"{pair[0]} and {pair[1]} make ten. Then {sum_text([TEN, total_of(dice) - TEN])}."
    so_far, *rest = sorted(dice, reverse=True)
    steps = [f"Start at {so_far}."]
    for die in rest:
        steps.append(f"Count on {die}: {count_to(so_far + die, so_far + 1)}.")
        so_far += die
    return " ".join(steps)


def adding_slips(dice: Sequence[int]) -> list[Mistake]:
    total = total_of(dice)
    left_out = [
        Mistake("left-a-die-out", total - die, f"Did you leave out a {die}? Add it too.")
        for die in dice
    ]
    short = "So close! When you count on, say the next number first."
    over = "So close! Count each pip just once."
    near = [Mistake("one-too-few", total - 1, short), Mistake("one-too-many", total + 1, over)]
    return distinct(total, [*left_out, *near])


def objection(typed: str, answer: int, slips: Iterable[Mistake], hint: str) -> Reply | None:
    """What is wrong with a typed number, if anything is."""
    verdict = judge(typed, answer, slips)
    if verdict.right:
        return None
    if not verdict.counts:
        return Reply("Tap your number. Then tap the tick.")
    return Reply(verdict.message if verdict.mistake else f"Not yet. {hint}", "no")


def gap_slips(so_far: int) -> list[Mistake]:
    """Slips in finding how many more make ten."""
    gap = TEN - so_far
    slips = [
        Mistake("gave-the-total-so-far", so_far, "You have that now. How many more do you need?"),
        Mistake("gave-ten", TEN, "Ten is where you end. How many more get you there?"),
        Mistake("counted-the-start", gap + 1, f"That goes past ten. Do not count {so_far} again."),
    ]
    return distinct(gap, slips)
