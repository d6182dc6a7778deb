"""The rules of Going to Boston, as small functions that play, odds and simulation share."""

import operator
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any, TypeVar

from dicekit.chance import Die, Distribution
from dicekit.chance.checks import instance, is_whole, listed, one_of, shown, whole_number
from dicekit.chance.die import numbered_die
from dicekit.game.players import MOST_PLAYERS
from dicekit.language import joined, tr

KEEPS = ("highest", "lowest")  # the rules that leave no choice
KEEP_ANY = "any"
SCORINGS = ("add", "times last", "multiply")
FEWEST_DICE, MOST_DICE = 2, 6
LARGEST_FACE = 1_000  # six of them multiplied still fit a 64-bit integer
USUAL_TARGET, HIGHEST_TARGET = 5, 100
USUAL_TARGETS = {"points": USUAL_TARGET, "total": 100, "rounds": 5}  # for each way to win
HIGHEST_TARGETS = {"points": HIGHEST_TARGET, "total": 10_000, "rounds": 100}
USUAL_DIE = Die(6)

Player = TypeVar("Player")
Pips = TypeVar("Pips")  # a number, or an array with one for each simulated turn


@dataclass(frozen=True)
class Rules:
    """The house rules of Going to Boston. `Rules()` is the traditional game.

    Args:
        dice_count: How many dice a turn starts with, from 2 to 6.
        die: The kind of die, such as `Die(8)`. Its faces are whole numbers.
        keep: Which die of each roll is kept: "highest" or "lowest". With "any", the player keeps
            one or more dice of their choice, and the scoring must be "add".
        scoring: "add" adds the kept dice, and "multiply" multiplies them. "times last" adds all but
            the last, and multiplies that total by the last.
    """

    dice_count: int = 3
    die: Die = USUAL_DIE
    keep: str = "highest"
    scoring: str = "add"

    def __post_init__(self) -> None:
        count = whole_number(self.dice_count, "The number of dice", FEWEST_DICE, MOST_DICE)
        object.__setattr__(self, "dice_count", count)
        numbered_die(self.die, "The die", -LARGEST_FACE, LARGEST_FACE)
        if len(self.die.different_faces) < 2:
            raise ValueError("The die needs two different faces, or every round would be a tie.")
        object.__setattr__(self, "keep", one_of(self.keep, "The die to keep", (*KEEPS, KEEP_ANY)))
        object.__setattr__(self, "scoring", one_of(self.scoring, "The scoring", SCORINGS))
        if self.keep == KEEP_ANY and self.scoring != "add":
            raise ValueError(tr('When players keep any dice they like, the scoring must be "add".'))


class UsualTarget:
    """Stands for a target that was left out, since the usual one depends on the way to win."""

    def __repr__(self) -> str:
        return "usual"


TRADITIONAL, USUAL = Rules(), UsualTarget()


def checked_rules(rules: object) -> Rules:
    if rules is None:
        return TRADITIONAL
    return instance(rules, Rules, "The rules", "boston.Rules(dice_count=3)")


def rules_for_each(rules: object, players: object) -> tuple[Rules, ...]:
    """The rules of each of a number of players, from one set for all or from a list."""
    count = whole_number(players, "The number of players", 2, MOST_PLAYERS)
    if not isinstance(rules, list | tuple):
        return (checked_rules(rules),) * count
    each = tuple(checked_rules(own) for own in listed(rules, "The rules", MOST_PLAYERS))
    if len(each) != count:
        raise ValueError(f"Give rules for each of the {count} players, not for {len(each)}.")
    return each


def checked_win_by(win_by: object) -> str:
    return one_of(win_by, "The way to win", list(USUAL_TARGETS))


def checked_target(target: Any, win_by: str = "points") -> int:
    if isinstance(target, UsualTarget):
        return USUAL_TARGETS[win_by]
    most = HIGHEST_TARGETS[win_by]
    if is_whole(target) and 1 <= target <= most:
        return int(target)
    if win_by == "rounds":
        raise ValueError(
            tr(
                "The number of rounds must be a whole number from 1 to {most}, not {given}.",
                most=most,
                given=shown(target),
            )
        )
    raise ValueError(
        tr(
            "The target must be a whole number from 1 to {most}, not {given}.",
            most=most,
            given=shown(target),
        )
    )


def possible_keeps(faces: Sequence[int]) -> list[tuple[int, ...]]:
    """Every different choice from a roll in Keep any, each with its highest face first."""
    falling = sorted(faces, reverse=True)
    keeps = (kept for count in range(len(faces)) for kept in combinations(falling, count + 1))
    return list(dict.fromkeys(keeps))


def checked_keep(rules: Rules, faces: Sequence[object], rolled: Sequence[int]) -> tuple[int, ...]:
    if len(faces) == 1 and isinstance(faces[0], list | tuple):  # such as what `best_keep` gives
        faces = faces[0]
    kept = tuple(sorted((rules.die.read(face) for face in faces), reverse=True))
    if kept not in possible_keeps(rolled):
        raise ValueError(f"Keep one or more of the dice just rolled, which are {joined(rolled)}.")
    return kept


def keep_option(faces: Sequence[int]) -> str:
    """A keep as a prompt offers it and a save holds it, such as "6 5"."""
    return " ".join(map(str, sorted(faces, reverse=True)))


def kept_die(rules: Rules, faces: Sequence[int]) -> int:
    return max(faces) if rules.keep == "highest" else min(faces)


def kept_face(rules: Rules, dice: int) -> Distribution:
    """The distribution of `kept_die`, over every roll of so many dice."""
    return rules.die.highest(dice) if rules.keep == "highest" else rules.die.lowest(dice)


def faces_by_preference(rules: Rules) -> list[int]:
    """The die's faces, in such an order that a roll keeps whichever comes latest."""
    return sorted(rules.die.faces, reverse=rules.keep == "lowest")


def operation(rules: Rules, *, last: bool) -> Callable[[Any, Any], Any]:
    """How a kept die joins the score so far."""
    if rules.scoring == "multiply" or (last and rules.scoring == "times last"):
        return operator.mul
    return operator.add


def score(rules: Rules, kept: Sequence[Pips]) -> Pips:
    """What the dice kept so far come to."""
    total = kept[0]
    for count, die in enumerate(kept[1:], start=2):
        total = operation(rules, last=count == rules.dice_count)(total, die)
    return total


def leaders(scores: Mapping[Player, int]) -> tuple[Player, ...]:
    """Everyone who has the highest score."""
    best = max(scores.values())
    return tuple(player for player, scored in scores.items() if scored == best)


def clockwise(players: Sequence[str], starter: str) -> tuple[str, ...]:
    seat = players.index(starter)
    return (*players[seat:], *players[:seat])
