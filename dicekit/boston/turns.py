"""The traditional dice, and a turn of Going to Boston with them."""

from collections.abc import Sequence
from random import Random

from dicekit.boston.rules import TRADITIONAL, Rules, kept_die, kept_face, score
from dicekit.chance import Distribution

D6, DICE = TRADITIONAL.die, TRADITIONAL.dice_count
FACES: tuple[int, ...] = D6.faces
SIDES = len(FACES)
SCORES = range(score(TRADITIONAL, [min(FACES)] * DICE), score(TRADITIONAL, [max(FACES)] * DICE) + 1)


def kept_from(rolls: Sequence[Sequence[int]]) -> list[int]:
    return [kept_die(TRADITIONAL, roll) for roll in rolls]


def total_of(kept: Sequence[int]) -> int:
    return score(TRADITIONAL, kept)


def score_of(rolls: Sequence[Sequence[int]]) -> int:
    return total_of(kept_from(rolls))


def rolled_turn(luck: Random) -> list[list[int]]:
    return [luck.choices(FACES, k=dice) for dice in range(DICE, 0, -1)]


def rolled_kept(luck: Random) -> tuple[int, ...]:
    return tuple(kept_from(rolled_turn(luck)))


def rolled_score(luck: Random) -> int:
    return score_of(rolled_turn(luck))


def kept_dice(rules: Rules = TRADITIONAL) -> list[Distribution]:
    """The distribution of the die that each roll of a turn keeps."""
    return [kept_face(rules, dice) for dice in range(rules.dice_count, 0, -1)]
