"""The check of a strategy for Keep any. It tries every roll, so the mean that it gives is exact."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from itertools import product
from typing import TypeAlias

from dicekit import boston
from dicekit.boston.turns import DICE, FACES
from dicekit.chance.spelling import decimal_text
from dicekit.course.code_the_dice.checks import Function
from dicekit.course.code_the_dice.report import Report, Wrong, brief, call_text

Dice: TypeAlias = tuple[int, ...]

ROLLS = [roll for dice in range(DICE, 0, -1) for roll in product(FACES[::-1], repeat=dice)]
PLACES = 3


def _kept(keep: Function, roll: Dice) -> Dice:
    kept, call = keep([*roll]), call_text("keep", [*roll])
    if not isinstance(kept, list | tuple):
        raise Wrong(f"`{call}` gave `{brief(kept)}`. It should give a list, such as `[6]`.")
    if not kept:
        raise Wrong(f"`{call}` kept nothing. You must keep at least one die.")
    if any(face not in roll for face in kept) or Counter(kept) - Counter(roll):
        raise Wrong(f"`{call}` gave `{brief(kept)}`. You can keep only dice that you rolled.")
    return tuple(sorted(map(int, kept), reverse=True))


def means_of(choices: Mapping[Dice, Dice]) -> list[Fraction]:
    """The mean that these choices get from no dice, from one die, and so on."""
    means = [Fraction(0)]
    for dice in range(1, DICE + 1):
        kept = [choices[roll] for roll in product(FACES, repeat=dice)]
        means.append(Fraction(sum(sum(one) + means[dice - len(one)] for one in kept), len(kept)))
    return means


def _costliest(choices: Mapping[Dice, Dice], best: Mapping[Dice, Dice]) -> tuple[Dice, Fraction]:
    """The roll on which the learner's choice loses most, if best play follows, and that loss."""
    means = means_of(best)

    def loss(roll: Dice) -> Fraction:
        ours, theirs = (
            sum(one[roll]) + means[len(roll) - len(one[roll])] for one in (best, choices)
        )
        return ours - theirs

    return (roll := max(ROLLS, key=loss)), loss(roll)


def check_keep(keep: Function) -> Report:
    choices = {roll: _kept(keep, roll) for roll in ROLLS}
    for roll in (roll for roll in ROLLS if _kept(keep, roll) != choices[roll]):
        call = call_text("keep", [*roll])
        raise Wrong(
            f"`{call}` changed its mind. Make the same choice whenever the dice are the same."
        )
    rules = boston.Rules(keep="any")
    best = {roll: tuple(boston.best_keep(roll, rules)) for roll in ROLLS}
    own, plain = means_of(choices)[DICE], boston.score_distribution().mean
    means = {
        "Keep only the highest": plain,
        "Your strategy": own,
        "The best strategy": means_of(best)[DICE],
    }
    rows = [(name, decimal_text(mean, PLACES)) for name, mean in means.items()]
    roll, loss = _costliest(choices, best)
    if not loss:
        return Report("No strategy has a higher mean than yours!", passed=True, trials=rows)
    verdict = (
        "Your mean beats keeping only the highest. Can you do better still?"
        if own > plain
        else "Your mean does not yet beat keeping only the highest."
    )
    advice = f"From `{[*roll]}` you keep `{[*choices[roll]]}`, and a better choice is there."
    return Report(f"{verdict} {advice}", passed=own > plain, trials=rows)
