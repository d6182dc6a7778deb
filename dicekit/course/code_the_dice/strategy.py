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
from dicekit.language import sentences, tr

Dice: TypeAlias = tuple[int, ...]

ROLLS = [roll for dice in range(DICE, 0, -1) for roll in product(FACES[::-1], repeat=dice)]
PLACES = 3
KEEP_ANY = boston.Rules(keep="any")


def _kept(keep: Function, roll: Dice) -> Dice:
    kept, call = keep([*roll]), call_text("keep", [*roll])
    if not isinstance(kept, list | tuple):
        raise Wrong(
            tr(
                "`{call}` gave `{value}`. It should give a list, such as `[6]`.",
                call=call,
                value=brief(kept),
            )
        )
    if not kept:
        raise Wrong(tr("`{call}` kept nothing. You must keep at least one die.", call=call))
    if any(face not in roll for face in kept) or Counter(kept) - Counter(roll):
        raise Wrong(
            tr(
                "`{call}` gave `{value}`. You can keep only dice that you rolled.",
                call=call,
                value=brief(kept),
            )
        )
    return tuple(sorted(map(int, kept), reverse=True))


def mean_of(choices: Mapping[Dice, Dice]) -> Fraction:
    """The mean score that these choices get, worked backwards from the last die."""
    means = [Fraction(0)]
    for dice in range(1, DICE + 1):
        kept = [choices[roll] for roll in product(FACES, repeat=dice)]
        means.append(Fraction(sum(sum(one) + means[dice - len(one)] for one in kept), len(kept)))
    return means[DICE]


def _loss(roll: Dice, kept: Dice) -> Fraction:
    """What this choice costs, if best play follows it."""
    means = {(*sorted(one.faces),): one.mean for one in boston.keep_values(roll, KEEP_ANY)}
    return max(means.values()) - means[(*sorted(kept),)]


def check_keep(keep: Function) -> Report:
    choices = {roll: _kept(keep, roll) for roll in ROLLS}
    for roll in (roll for roll in ROLLS if _kept(keep, roll) != choices[roll]):
        call = call_text("keep", [*roll])
        raise Wrong(
            tr(
                "`{call}` changed its mind. Make the same choice whenever the dice are the same.",
                call=call,
            )
        )
    own, plain = mean_of(choices), boston.score_distribution().mean
    best = boston.score_distribution(KEEP_ANY).mean
    means = {
        tr("Keep only the highest"): plain,
        tr("Your strategy"): own,
        tr("The best strategy"): best,
    }
    rows = [(name, decimal_text(mean, PLACES)) for name, mean in means.items()]
    if own == best:
        return Report(tr("No strategy has a higher mean than yours!"), passed=True, trials=rows)
    verdict = (
        tr("Your mean beats keeping only the highest. Can you do better still?")
        if own > plain
        else tr("Your mean does not yet beat keeping only the highest.")
    )
    roll = max(ROLLS, key=lambda roll: _loss(roll, choices[roll]))
    advice = tr(
        "From `{dice}` you keep `{kept}`. There is a better choice.",
        dice=[*roll],
        kept=[*choices[roll]],
    )
    return Report(sentences(verdict, advice), passed=own > plain, trials=rows)
