"""The experiment: among boats that may gloat, a coin decides which do."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from random import Random

from dicekit.course.does_gloating_hurt.races import Boat, TwoWay, watched
from dicekit.teaching.work import Work

BY_HAND = 5
BOATS = 2_000
KEPT = 12
SUNK_ONE_IN = 5
RUNS_BEFORE_THE_CURSE = 3


def may_gloat(count: int, luck: Random) -> list[Boat]:
    boats: list[Boat] = []
    while len(boats) < count:
        boats += [boat for boat in watched(2 * count, luck) if boat.may_gloat]
    return boats[:count]


def tossed(boats: Iterable[Boat], luck: Random, *, is_cursed: bool = False) -> TwoWay:
    """The dice take no notice of a gloat, so the coin may as well be tossed after the race."""
    table = TwoWay()
    for boat in boats:
        gloats = bool(luck.getrandbits(1))
        is_sunk = is_cursed and gloats and not luck.randrange(SUNK_ONE_IN)
        table.add(gloats, boat.won and not is_sunk)
    return table


@dataclass
class Toss:
    gloats: bool
    blown: bool
    won: bool


@dataclass
class CoinTrial(Work):
    tosses: list[Toss] = field(default_factory=list)
    fair: list[TwoWay] = field(default_factory=list)
    cursed: list[TwoWay] = field(default_factory=list)
    is_cursed: bool = False

    @property
    def may_run(self) -> bool:
        return len(self.tosses) >= BY_HAND

    @property
    def may_curse(self) -> bool:
        return len(self.fair) >= RUNS_BEFORE_THE_CURSE

    @property
    def latest(self) -> TwoWay | None:
        return next(reversed(self.cursed if self.is_cursed else self.fair), None)

    def toss(self) -> None:
        if not self.may_run:
            luck = self.next_luck()
            (boat,) = may_gloat(1, luck)
            self.tosses.append(Toss(bool(luck.getrandbits(1)), boat.blown, boat.won))

    def run(self, *, is_cursed: bool = False) -> None:
        if self.may_curse if is_cursed else self.may_run:
            luck, runs = self.next_luck(), self.cursed if is_cursed else self.fair
            runs.append(tossed(may_gloat(BOATS, luck), luck, is_cursed=is_cursed))
            del runs[:-KEPT]
            self.is_cursed = is_cursed
