"""Races that the computer plays by itself: can the player who wins more rounds lose?"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import accumulate, product
from math import prod
from random import Random

from dicekit.boston.rules import leaders
from dicekit.boston.totals import RunningTotals
from dicekit.boston.turns import FACES, kept_dice, total_of
from dicekit.course.race_to_100.tens import TARGET
from dicekit.language import tr

PLAYERS = ("Ana", "Ben")
RACES = 1_000

Kept = tuple[int, ...]


@dataclass(frozen=True)
class QuickRace:
    """`kept` has two players' dice for each round, without any play-off."""

    kept: Sequence[dict[str, Kept]]
    winner: str = ""

    @cached_property
    def rounds(self) -> list[dict[str, int]]:
        return [_scores(one) for one in self.kept]

    @property
    def totals(self) -> dict[str, int]:
        return {name: sum(one[name] for one in self.rounds) for name in self.kept[0]}

    @property
    def loser(self) -> str:
        return next(name for name in self.kept[0] if name != self.winner)

    def rounds_won(self, name: str) -> dict[int, int]:
        """By how much a player won each round, by its place from 0. A tie is nobody's."""
        return {
            place: one[name] - min(one.values())
            for place, one in enumerate(self.rounds)
            if leaders(one) == (name,)
        }


def _scores(kept: dict[str, Kept]) -> dict[str, int]:
    return {name: _score(dice) for name, dice in kept.items()}


_score = cache(total_of)


@cache
def _turns() -> tuple[list[Kept], list[int]]:
    """All the dice that a turn can keep, and a running count of their ways.

    One draw from these is a whole turn, which is much quicker than rolling it.
    """
    ways = [one.ways for one in kept_dice()]
    turns = list(product(FACES, repeat=len(ways)))
    each = (prod(one[face] for one, face in zip(ways, turn, strict=True)) for turn in turns)
    return turns, list(accumulate(each))


def quick_race(luck: Random, players: Sequence[str] = PLAYERS) -> QuickRace:
    turns, ways = _turns()
    now, kept = RunningTotals(dict.fromkeys(players, 0), "total", TARGET, tuple(players)), []
    while now.winner is None:
        dice = {name: luck.choices(turns, cum_weights=ways)[0] for name in now.left}
        if not now.is_reached:
            kept.append(dice)
        now = now.after_scores(_scores(dice))
    return QuickRace(kept, now.winner)


@cache
def upsets() -> int:
    """In how many of `RACES` races the loser won more rounds. The seed gives a class one answer."""
    luck = Random(TARGET)
    races = (quick_race(luck) for _ in range(RACES))
    return sum(len(one.rounds_won(one.loser)) > len(one.rounds_won(one.winner)) for one in races)


def how_often() -> str:
    return tr(
        "Yes, now and then. The computer played {races} races. "
        "In {upsets} of them, the loser won more rounds than the winner. "
        "A few big wins can beat lots of small ones.",
        races=RACES,
        upsets=upsets(),
    )
