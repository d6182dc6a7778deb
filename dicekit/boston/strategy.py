"""What to keep in Keep any, and what each choice is worth."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from dicekit.boston.aims import Aim, reaching
from dicekit.boston.best_mean import best_mean, keep_for_mean
from dicekit.boston.rules import KEEP_ANY, Rules, checked_rules, possible_keeps
from dicekit.chance.checks import listed, whole_number

LARGEST_NEED = 1_000_000


class KeepValue(NamedTuple):
    """What it is worth to keep `faces` from a roll, and to roll the others again.

    `mean` is the mean sum of all the dice of that roll, if the rest are played for the best mean.
    `chance` is the chance that they reach the need, if the rest are played for that. It is None if
    no need was given.
    """

    faces: tuple[int, ...]
    mean: Fraction
    chance: Fraction | None


def best_keep(
    faces: Iterable[int], rules: Rules | None = None, *, need: int | None = None
) -> tuple[int, ...]:
    """Return the faces to keep from a roll in Keep any, as a tuple with the highest first.

    Of keeps with the same chance, it takes the one with the best mean, and then the most dice.

    Args:
        faces: The dice just rolled, such as (6, 5, 2). Leave out any that were kept earlier.
        rules: A `Rules` with `keep="any"`. Without it, the dice are three with six sides.
        need: With a number, it plays for the best chance that these dice add up to that or more.
            Without one, it plays for the best mean.
    """
    rules = _keep_any(rules)
    roll = _checked_roll(faces, rules)
    if need is None:
        return keep_for_mean(rules.die, roll)
    return keep_for_aim(rules, roll, reaching(rules.die, _checked_need(need)))


def keep_values(
    faces: Iterable[int], rules: Rules | None = None, *, need: int | None = None
) -> list[KeepValue]:
    """Return a list of every different keep from a roll in Keep any, with the best first.

    Each item has the `faces` kept, the exact `mean` sum of these dice if the rest are played for
    the best mean, and the exact `chance` of the need if the rest are played for that.

    Args:
        faces: The dice just rolled, such as (6, 5, 2). Leave out any that were kept earlier.
        rules: A `Rules` with `keep="any"`. Without it, the dice are three with six sides.
        need: What these dice must add up to, at least. With it, the best keep is the one with the
            best chance. Without it, every `chance` is None.
    """
    rules = _keep_any(rules)
    roll = _checked_roll(faces, rules)
    aim = None if need is None else reaching(rules.die, _checked_need(need))
    return _best_first(possible_keeps(roll), len(roll), rules, aim)


def best_chance(need: int, rules: Rules | None = None) -> Fraction:
    """Return the exact chance that a turn of Keep any reaches a score, when it is played for that.

    Args:
        need: The score to reach or pass.
        rules: A `Rules` with `keep="any"`. Without it, the dice are three with six sides.
    """
    rules = _keep_any(rules)
    return reaching(rules.die, _checked_need(need)).value(0, rules.dice_count)


def keep_for_aim(rules: Rules, faces: Sequence[int], aim: Aim) -> tuple[int, ...]:
    """The faces to keep, highest first. Ties go to the best mean, and then to the most dice."""
    falling = tuple(sorted(faces, reverse=True))
    highest = [falling[:count] for count in range(1, len(faces) + 1)]
    return _best_first(highest, len(faces), rules, aim)[0].faces


def _best_first(
    keeps: Iterable[tuple[int, ...]], dice: int, rules: Rules, aim: Aim | None
) -> list[KeepValue]:
    values = []
    for kept in keeps:
        again = dice - len(kept)
        chance = aim.value(sum(kept), again) if aim else None
        values.append(KeepValue(kept, sum(kept) + best_mean(rules.die, again), chance))
    return sorted(values, key=lambda one: (one.chance or 0, one.mean, len(one.faces)), reverse=True)


def _keep_any(rules: object) -> Rules:
    checked = Rules(keep=KEEP_ANY) if rules is None else checked_rules(rules)
    if checked.keep != KEEP_ANY:
        raise ValueError('These rules give no choice. Use boston.Rules(keep="any").')
    return checked


def _checked_roll(faces: object, rules: Rules) -> tuple[int, ...]:
    roll = [rules.die.read(face) for face in listed(faces, "The dice rolled", rules.dice_count)]
    if not roll:
        raise ValueError("Give the faces of the dice just rolled, such as (6, 5, 2).")
    return tuple(sorted(roll, reverse=True))


def _checked_need(need: object) -> int:
    return whole_number(need, "The need", -LARGEST_NEED, LARGEST_NEED)
