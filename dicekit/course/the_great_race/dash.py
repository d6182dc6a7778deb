"""The dash for home: a boat at each end of the fjord, and a coin to say who rolls first."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import pairwise, product
from random import Random

from dicekit.course.shared.sailing import DIE, FJORD, HOME, fjord_track, landing, roll_home, squares
from dicekit.curriculum import Experiment
from dicekit.game.players import called
from dicekit.language import sentences, tr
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
    return tr(
        "Red won {red} and Blue won {blue}.", red=wins.get("Red", 0), blue=wins.get("Blue", 0)
    )


def _what_is_so() -> str:
    red, blue = (roll_home(square) for square in STARTS.values())
    return tr(
        "Each wins about {wins} races in {total}. Red needs a {red} and Blue needs a {blue}. "
        "Wherever a boat is in the fjord, just one face gets it home. Nearly home is not home!",
        wins=round(chances()["Red"] * SIZE),
        total=SIZE,
        red=red,
        blue=blue,
    )


PREDICTION = Prediction(
    tr(
        "Red is {near} from home. Blue is {far} from home. A coin picks who rolls first. "
        "If they race lots of times, who wins more?",
        near=squares(HOME - STARTS["Red"]),
        far=squares(HOME - STARTS["Blue"]),
    ),
    {
        "red-nearly-every-time": tr("Red, nearly every time"),
        "red-a-bit-more-often": tr("Red, a bit more often"),
        "they-win-about-the-same": tr("They win about the same"),
        "blue": called("Blue"),
    },
    _what_is_so,
    pictures=[fjord_track(STARTS)],
)
EXPERIMENT = Experiment(
    tr("Who got home first?"),
    winner_of_one,
    outcome=tr("Boat"),
    outcomes=map(called, BOATS),
    exact=chances,
    size=SIZE,
    prediction="near-or-far",
    reading=reading,
    how=tr(
        "Put Red 1 square from home and Blue 6 squares from home. "
        "Toss a coin to see who rolls first, then race. Boats that meet share the square."
    ),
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
            return sentences(
                tr("All {total} races are run.", total=SIZE), reading(Counter(self.winners))
            )
        if self.is_won:
            return tr(
                "{boat} wins race {number}. Roll to start the next.",
                boat=called(self.mover),
                number=run,
            )
        whose = (
            tr("Roll for {boat}.", boat=called(other(self.mover)))
            if self.mover
            else tr("Roll to start.")
        )
        return sentences(tr("Race {number} of {total}.", number=run + 1, total=SIZE), whose)

    def roll(self) -> None:
        if self.is_over:
            return
        luck = self.next_luck()
        if self.is_won:
            self.boats, self.mover = dict(STARTS), ""
        is_first = not self.mover
        self.mover = luck.choice(BOATS) if is_first else other(self.mover)
        boat = called(self.mover)
        coin = tr("The coin picks {boat}.", boat=boat) if is_first else ""
        self.face, start = luck.choice(DIE.faces), self.boats[self.mover]
        self.boats[self.mover] = end = landing(start, self.face)
        if self.is_won:
            self.winners.append(self.mover)
            move = tr("{boat} rolls {face} and is home!", boat=boat, face=self.face)
        elif end == start:
            move = tr("{boat} rolls {face}. Too big!", boat=boat, face=self.face)
        else:
            move = tr("{boat} rolls {face} and sails to {end}.", boat=boat, face=self.face, end=end)
        self.said = sentences(coin, move)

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
            self.said = tr("From {square}, a {face} gets home.", square=square, face=face)
        elif end == square:
            self.said = tr("From {square}, a {face} is too big.", square=square, face=face)
        else:
            self.said = tr(
                "From {square}, a {face} only gets to {end}.", square=square, face=face, end=end
            )
