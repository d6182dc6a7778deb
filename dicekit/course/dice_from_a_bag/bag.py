"""A bag of blue and white dice, and drawing two of them."""

from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import product
from random import Random

from dicekit.teaching.work import Work

BLUE, WHITE = COLOURS = ("blue", "white")
PAIRS = tuple(product(COLOURS, COLOURS))
PUT_BACK, KEPT_OUT = WAYS = ("put-back", "kept-out")
OWN_PAIRS, ROBOT_PAIRS = 2, 2_000


@dataclass(frozen=True)
class Bag:
    blue: int
    white: int

    @property
    def dice(self) -> list[str]:
        return [BLUE] * self.blue + [WHITE] * self.white

    @property
    def size(self) -> int:
        return self.blue + self.white

    def count(self, colour: str) -> int:
        return self.dice.count(colour)

    def chance(self, colour: str) -> Fraction:
        return Fraction(self.count(colour), self.size)

    def share(self, colour: str) -> str:
        """The chance as it is counted, with nothing cancelled."""
        return f"{self.count(colour)}/{self.size}"

    def without(self, colour: str) -> "Bag":
        return Bag(self.blue - (colour == BLUE), self.white - (colour == WHITE))

    def after(self, first: str, way: str) -> "Bag":
        """The bag that the second die comes from."""
        return self if way == PUT_BACK else self.without(first)

    def draw(self, luck: Random) -> str:
        return luck.choice(self.dice)


BAG = Bag(blue=2, white=3)


def pair_id(way: str, first: str, second: str) -> str:
    return f"{way} {first} {second}"


@dataclass
class Draws(Work):
    """`hand` has the dice of the latest pair, and `way` says what was done with its first."""

    hand: list[str] = field(default_factory=list)
    way: str = ""
    counts: dict[str, int] = field(default_factory=dict)

    @property
    def is_halfway(self) -> bool:
        return len(self.hand) == 1

    @property
    def bag(self) -> Bag:
        """What is in the bag now."""
        if not self.hand:
            return BAG
        source = BAG if self.is_halfway else BAG.after(self.hand[0], self.way)
        return source.without(self.hand[-1])

    def count(self, way: str, pair: tuple[str, str]) -> int:
        return self.counts.get(pair_id(way, *pair), 0)

    def pairs(self, way: str) -> int:
        return sum(self.count(way, pair) for pair in PAIRS)

    def share(self, way: str, pair: tuple[str, str]) -> Fraction:
        return Fraction(self.count(way, pair), self.pairs(way) or 1)

    @property
    def can_call_robot(self) -> bool:
        return min(map(self.pairs, WAYS)) >= OWN_PAIRS

    @property
    def has_robot_drawn(self) -> bool:
        return min(map(self.pairs, WAYS)) >= ROBOT_PAIRS

    def draw_first(self) -> None:
        if not self.is_halfway:
            self.hand, self.way = [BAG.draw(self.next_luck())], ""

    def draw_second(self, way: str) -> None:
        if self.is_halfway and way in WAYS:
            self.hand.append(BAG.after(self.hand[0], way).draw(self.next_luck()))
            self.way = way
            self._record([pair_id(way, *self.hand)])

    def call_robot(self) -> None:
        if not self.can_call_robot:
            return
        luck = self.next_luck()
        for way in WAYS:
            left = {first: BAG.after(first, way) for first in COLOURS}
            firsts = luck.choices(BAG.dice, k=ROBOT_PAIRS)
            self._record([pair_id(way, first, left[first].draw(luck)) for first in firsts])

    def _record(self, pairs: list[str]) -> None:
        self.counts = dict(Counter(self.counts) + Counter(pairs))
