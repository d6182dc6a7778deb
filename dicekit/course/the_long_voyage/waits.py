"""Waiting on an island and in the fjord, and the equation for a mean wait."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from random import Random

from dicekit.boats import STANDARD, Weather
from dicekit.boats.rules import after_movement
from dicekit.chance import Chain, Distribution
from dicekit.language import joined, sentences, tr, trn
from dicekit.teaching.work import Work

WEATHER, MOVEMENT = STANDARD.dice.condition, STANDARD.dice.movement
ESCAPES = 8
LONG = 10
WAITS = (*map(str, range(1, LONG)), f"{LONG}+")
NEAR, FAR = STANDARD.home - 1, STANDARD.sea + 1
RACES_BY_HAND = 3
MANY = 5_000
HIGHEST_GUESS = 12
PUZZLES_TO_SOLVE = 2  # the island and the fjord


def mean_wait(stay: Fraction) -> Fraction:
    """The mean number of tries, when each fails with this chance."""
    step = Distribution({"stuck": stay, "free": 1 - stay})
    return Chain(lambda _: step, start="stuck", end="free").expected_steps(exact=True)


def island_stay() -> Fraction:
    return WEATHER.distribution[Weather.FAIR]


def fjord_stay() -> Fraction:
    return MOVEMENT.distribution.chance(lambda roll: not gets_home(NEAR, roll))


def gets_home(square: int, roll: int) -> bool:
    return after_movement(STANDARD, square, roll) == STANDARD.home


def wait_name(throws: int) -> str:
    return WAITS[min(throws, LONG) - 1]


def island_wait(luck: Random) -> str:
    throws = 1
    while luck.choice(WEATHER.faces) is Weather.FAIR:
        throws += 1
    return wait_name(throws)


def island_chances() -> dict[str, Fraction]:
    stay = island_stay()
    short = {wait_name(n): stay ** (n - 1) * (1 - stay) for n in range(1, LONG)}
    return short | {wait_name(LONG): stay ** (LONG - 1)}


def pooled_reading(counts: Mapping[str, int]) -> str:
    commonest = [wait for wait in counts if counts[wait] == max(counts.values())]
    said = (
        tr("The commonest wait here was {wait}.", wait=commonest[0])
        if len(commonest) == 1
        else tr("The commonest waits here were {waits}.", waits=joined(commonest))
    )
    why = trn(
        "Each exact chance up to {n} throw is {stay} of the one before, as it needs one more fair "
        "throw first.",
        "Each exact chance up to {n} throws is {stay} of the one before, as it needs one more fair "
        "throw first.",
        LONG - 1,
        stay=island_stay(),
    )
    return sentences(said, why)


@dataclass
class Island(Work):
    """`throws` are those of the latest boat, of which there are `count` in all."""

    throws: list[str] = field(default_factory=list)
    count: int = 0
    waits: list[int] = field(default_factory=list)

    @property
    def is_free(self) -> bool:
        return bool(self.throws) and self.throws[-1] != Weather.FAIR

    def throw(self) -> None:
        if len(self.waits) >= ESCAPES:
            return
        if self.is_free:
            self.throws, self.count = [], 0
        self.throws = [*self.throws, str(self.next_luck().choice(WEATHER.faces))][-LONG:]
        self.count += 1
        if self.is_free:
            self.waits.append(self.count)


@dataclass
class Lane:
    """A boat in the fjord, and the turns that its finished trips took."""

    start: int
    square: int
    roll: int = 0
    turns: int = 0
    trips: list[int] = field(default_factory=list)
    turns_of_many: int = 0

    @property
    def is_home(self) -> bool:
        return self.square == STANDARD.home

    def take_turn(self, luck: Random) -> None:
        self.roll = luck.choice(MOVEMENT.faces)
        self.square = after_movement(STANDARD, self.square, self.roll)
        self.turns += 1


def fjord_turns(start: int, luck: Random) -> int:
    lane = Lane(start, start)
    while not lane.is_home:
        lane.take_turn(luck)
    return lane.turns


@dataclass
class Fjord(Work):
    lanes: list[Lane] = field(default_factory=lambda: [Lane(at, at) for at in (NEAR, FAR)])

    @property
    def races(self) -> int:
        return min(len(lane.trips) for lane in self.lanes)

    def roll(self) -> None:
        if self.races >= RACES_BY_HAND:
            return
        luck = self.next_luck()
        if all(lane.is_home for lane in self.lanes):
            self.lanes = [Lane(one.start, one.start, trips=one.trips) for one in self.lanes]
            return
        for lane in (lane for lane in self.lanes if not lane.is_home):
            lane.take_turn(luck)
            if lane.is_home:
                lane.trips.append(lane.turns)

    def race_many(self) -> None:
        if self.races >= RACES_BY_HAND:
            luck = self.next_luck()
            for lane in self.lanes:
                lane.turns_of_many = sum(fjord_turns(lane.start, luck) for _ in range(MANY))


def puzzles() -> list[tuple[str, Fraction]]:
    """Each place to be stuck, in words, and the chance of still being there after a try."""
    island, fjord, windy = island_stay(), fjord_stay(), 1 - island_stay()
    return [
        (tr("On an island, a try leaves you stuck with chance {stay}.", stay=island), island),
        (tr("In the fjord, a try leaves you stuck with chance {stay}.", stay=fjord), fjord),
        (
            tr(
                "On an island in a windier sea, a try leaves you stuck with chance {stay}.",
                stay=windy,
            ),
            windy,
        ),
    ]


@dataclass
class Balance(Work):
    """A guess at the mean wait, in halves, is weighed against what that guess implies."""

    puzzle: int = 0
    halves: int = 2
    laps: int = 0  # of all the puzzles

    @property
    def guess(self) -> Fraction:
        return Fraction(self.halves, 2)

    @property
    def implied(self) -> Fraction:
        return 1 + puzzles()[self.puzzle][1] * self.guess

    @property
    def is_level(self) -> bool:
        return self.guess == self.implied

    @property
    def solved(self) -> int:
        return self.laps * len(puzzles()) + self.puzzle + self.is_level

    def nudge(self, halves: int) -> None:
        self.halves = min(max(self.halves + halves, 0), 2 * HIGHEST_GUESS)

    def go_on(self) -> None:
        if self.is_level:
            self.laps, self.puzzle = divmod(self.solved, len(puzzles()))
