"""Adding kept dice: the slips that children make, and the working that they are shown."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from dicekit.boston.turns import total_of
from dicekit.course.shared.making import distinct
from dicekit.course.shared.toys import Reply
from dicekit.course.shared.words import count_to, plus
from dicekit.language import figures, in_english, sentences, tr
from dicekit.teaching import Mistake, judge

TEN = 10


def sum_text(dice: Sequence[int]) -> str:
    return figures(f"{in_english(plus(dice))} = {total_of(dice)}")


def ten_pair(dice: Sequence[int]) -> tuple[int, int] | None:
    """Two of the dice that make ten, if any do."""
    return next((pair for pair in combinations(dice, 2) if sum(pair) == TEN), None)


def working(dice: Sequence[int]) -> str:
    """Make ten where two dice do. Or else count on from the largest."""
    if pair := ten_pair(dice):
        return tr(
            "{first} and {second} make ten. Then {sum}.",
            first=pair[0],
            second=pair[1],
            sum=sum_text([TEN, total_of(dice) - TEN]),
        )
    so_far, *rest = sorted(dice, reverse=True)
    steps = [tr("Start at {so_far}.", so_far=so_far)]
    for die in rest:
        steps.append(
            tr("Count on {die}: {numbers}.", die=die, numbers=count_to(so_far + die, so_far + 1))
        )
        so_far += die
    return sentences(*steps)


def adding_slips(dice: Sequence[int]) -> list[Mistake]:
    total = total_of(dice)
    left_out = [
        Mistake(
            "left-a-die-out", total - die, tr("Did you leave out a {die}? Add it too.", die=die)
        )
        for die in dice
    ]
    short = tr("So close! When you count on, say the next number first.")
    over = tr("So close! Count each pip just once.")
    near = [Mistake("one-too-few", total - 1, short), Mistake("one-too-many", total + 1, over)]
    return distinct(total, [*left_out, *near])


def objection(typed: str, answer: int, slips: Iterable[Mistake], hint: str) -> Reply | None:
    """What is wrong with a typed number, if anything is."""
    verdict = judge(typed, answer, slips)
    if verdict.right:
        return None
    if not verdict.counts:
        return Reply(tr("Tap your number. Then tap the tick."))
    return Reply(verdict.message if verdict.mistake else sentences(tr("Not yet."), hint), "no")


def gap_slips(so_far: int) -> list[Mistake]:
    """Slips in finding how many more make ten."""
    gap = TEN - so_far
    slips = [
        Mistake(
            "gave-the-total-so-far", so_far, tr("You have that now. How many more do you need?")
        ),
        Mistake("gave-ten", TEN, tr("Ten is where you end. How many more get you there?")),
        Mistake(
            "counted-the-start",
            gap + 1,
            tr("That goes past ten. Do not count {so_far} again.", so_far=so_far),
        ),
    ]
    return distinct(gap, slips)
