"""The dash for home: a boat at each end of the fjord, and a coin to say who rolls first."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random

from dicekit.boats import SMALL, race_chances
from dicekit.course.plan import Experiment
from dicekit.course.set_sail.counting import (
    DIE,
    FJORD,
    HOME,
    fjord_track,
    landing,
    roll_home,
    squares,
)
from dicekit.teaching import Prediction
from dicekit.teaching.work import Work

STARTS = {"Red": FJORD[-1], "Blue": FJORD[0]}
BOATS = tuple(STARTS)
SIZE = 10
MANY = 1_000


def other(boat: str) -> str:
    return BOATS[1 - BOATS.index(boat)]


def winner_of_one(luck: Random) -> str:
    """Boats that meet share the square."""
    boats, boat = dict(STARTS), luck.choice(BOATS)
    while (square := landing(boats[boat], luck.choice(DIE.faces))) != HOME:
        boats[boat], boat = square, other(boat)
    return boat


def chances() -> dict[str, float]:
    red, blue = STARTS.values()
    first, second = race_chances([red, blue], SMALL)[0], race_chances([blue, red], SMALL)[1]
    reds = round((first + second) / 2, 9)
    return {"Red": reds, "Blue": 1 - reds}


def reading(wins: Mapping[str, int]) -> str:
    return f"Red won {wins.get('Red', 0):,} and Blue won {wins.get('Blue', 0):,}."


def _what_is_so() -> str:
    red, blue = (roll_home(square) for square in STARTS.values())
    return (
        f"Each wins about {round(chances()['Red'] * SIZE)} races in {SIZE}. Red needs a {red} and "
        f"Blue needs a {blue}. Wherever a boat is in the fjord, just one face gets it home. "
        "Nearly home is not home!"
    )


PREDICTION = Prediction(
    f"Red is {squares(HOME - STARTS['Red'])} from home. Blue is {squares(HOME - STARTS['Blue'])} "
    "from home. A coin picks who rolls first. If they race lots of times, who wins more?",
    ["Red, nearly every time", "Red, a bit more often", "They win about the same", "Blue"],
    _what_is_so,
    pictures=[fjord_track(STARTS)],
)
EXPERIMENT = Experiment(
    "Who got home first?", "Boat", BOATS, SIZE, winner_of_one, chances, reading, "near-or-far"
)


@dataclass
class Dashes(Work):
    """The races that are rolled by hand. `mover` rolled last."""

    boats: dict[str, int] = field(default_factory=lambda: dict(STARTS))
    winners: list[str] = field(default_factory=list)
    mover: str = ""
    face: int = 0
    said: str = ""

    @property
    def is_won(self) -> bool:
        return HOME in self.boats.values()

    @property
    def is_over(self) -> bool:
        return len(self.winners) >= SIZE

    @property
    def task(self) -> str:
        run = len(self.winners)
        if self.is_over:
            return f"All {SIZE} races are run. {reading(Counter(self.winners))}"
        if self.is_won:
            return f"{self.mover} wins race {run}. Roll to start the next."
        whose = f"Roll for {other(self.mover)}" if self.mover else "Roll to start"
        return f"Race {run + 1} of {SIZE}. {whose}."

    def roll(self) -> None:
        if self.is_over:
            return
        luck = self.luck()
        if self.is_won:
            self.boats, self.mover = dict(STARTS), ""
        is_first = not self.mover
        self.mover = luck.choice(BOATS) if is_first else other(self.mover)
        coin = f"The coin picks {self.mover}. " if is_first else ""
        self.face, start = luck.choice(DIE.faces), self.boats[self.mover]
        self.boats[self.mover] = end = landing(start, self.face)
        what = ". Too big!" if end == start else f" and sails to {end}."
        if self.is_won:
            self.winners.append(self.mover)
            what = " and is home!"
        self.said = f"{coin}{self.mover} rolls {self.face}{what}"

    def finish_race(self) -> None:
        self.roll()
        while not self.is_won and not self.is_over:
            self.roll()


@dataclass
class ManyDashes(Work):
    wins: dict[str, int] = field(default_factory=dict)

    def race(self) -> None:
        luck = self.luck()
        wins = Counter(winner_of_one(luck) for _ in range(MANY))
        self.wins = {boat: wins[boat] for boat in BOATS}


@dataclass
class WaysHome(Work):
    """The squares of the fjord whose roll home has been found."""

    found: list[int] = field(default_factory=list)
    said: str = ""
    is_right: bool = False

    def test(self, square: int, face: int) -> None:
        end = landing(square, face)
        self.is_right = end == HOME
        if self.is_right:
            self.found = sorted({*self.found, square})
            self.said = f"From {square}, a {face} gets home."
        else:
            what = "is too big" if end == square else f"only gets to {end}"
            self.said = f"From {square}, a {face} {what}."
