"""The dash for home: a boat at each end of the fjord, and a coin to say who rolls first."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import pairwise, product
from random import Random

from dicekit.course.shared.sailing import DIE, FJORD, HOME, fjord_track, landing, roll_home, squares
from dicekit.curriculum import Experiment
from dicekit.teaching import Prediction
from dicekit.teaching.work import Work

STARTS = {"Red": FJORD[-1], "Blue": FJORD[0]}
BOATS = tuple(STARTS)
SIZE = 10
MANY = 1_000
NEGLIGIBLE = 1e-12


def other(boat: str) -> str:
    return BOATS[1 - BOATS.index(boat)]


def winner_of_one(luck: Random) -> str:
    """Boats that meet share the square."""
    boats, boat = dict(STARTS), luck.choice(BOATS)
    while (square := landing(boats[boat], luck.choice(DIE.faces))) != HOME:
        boats[boat], boat = square, other(boat)
    return boat


def _still_out(start: int) -> Iterator[float]:
    """The chance that a boat is not home after no roll, after one roll, and so on."""
    out = {start: 1.0}
    while True:
        yield sum(out.values())
        before, out = out, defaultdict(float)
        for (square, chance), face in product(before.items(), DIE.faces):
            if (end := landing(square, face)) != HOME:
                out[end] += chance / len(DIE.faces)


def chances() -> dict[str, float]:
    """As `race_chances` gives them, but with no numpy, which this lesson does without."""
    reds = 0.0
    rolls = zip(*map(_still_out, STARTS.values()), strict=True)
    for (red, blue), (red_after, blue_after) in pairwise(rolls):
        # If both would get home on the same roll, the coin decides.
        reds += (red - red_after) * (blue + blue_after) / 2
        if red_after < NEGLIGIBLE:
            break
    reds = round(reds, 9)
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
    {
        "red-nearly-every-time": "Red, nearly every time",
        "red-a-bit-more-often": "Red, a bit more often",
        "they-win-about-the-same": "They win about the same",
        "blue": "Blue",
    },
    _what_is_so,
    pictures=[fjord_track(STARTS)],
)
EXPERIMENT = Experiment(
    "Who got home first?",
    winner_of_one,
    outcome="Boat",
    outcomes=BOATS,
    exact=chances,
    size=SIZE,
    prediction="near-or-far",
    reading=reading,
    how="Put Red 1 square from home and Blue 6 squares from home. Toss a coin to see "
    "who rolls first, then race. Boats that meet share the square.",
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
        luck = self.next_luck()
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
        luck = self.next_luck()
        wins = Counter(winner_of_one(luck) for _ in range(MANY))
        self.wins = {boat: wins[boat] for boat in BOATS}


@dataclass
class WaysHome(Work):
    """The squares of the fjord whose roll home has been found."""

    found: list[int] = field(default_factory=list)
    said: str = ""
    is_right: bool = False

    @property
    def square(self) -> int | None:
        """The next square to try, from the nearest to home. It is None once all are found."""
        return max(set(FJORD) - set(self.found), default=None)

    def test(self, square: int, face: int) -> None:
        end = landing(square, face)
        self.is_right = end == HOME
        if self.is_right:
            self.found = sorted({*self.found, square})
            self.said = f"From {square}, a {face} gets home."
        else:
            what = "is too big" if end == square else f"only gets to {end}"
            self.said = f"From {square}, a {face} {what}."
