"""A slightly better die, in matches of different lengths."""

from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache

from dicekit.boston import Rules, match_chances, simulate_matches
from dicekit.boston.rules import TRADITIONAL
from dicekit.chance import Die
from dicekit.teaching.work import Work

BETTER = Die([1, 2, 3, 4, 6, 6])
EACH = (Rules(die=BETTER), TRADITIONAL)
MATCHES, LONG, LONGEST = 200, 25, 30
SHORT_UP_TO, LONG_FROM = 5, 15
WANTED = Fraction(4, 5)
CHANGES = {"−5": -5, "−1": -1, "+1": 1, "+5": 5}


@cache
def chance(target: int) -> float:
    """That the better die wins the match."""
    return match_chances([0, 0], EACH, target=target)[0]


@dataclass
class Lengths(Work):
    """`wins` has the better die's wins at each target tried. `last` is the latest batch."""

    target: int = 1
    wins: dict[int, int] = field(default_factory=dict)
    last: list[bool] = field(default_factory=list)
    last_target: int = 0

    def change(self, by: int) -> None:
        self.target = min(max(self.target + by, 1), LONGEST)

    def play(self) -> None:
        seed = self.next_luck().getrandbits(48)
        seats = simulate_matches(MATCHES, len(EACH), EACH, target=self.target, seed=seed).winner
        self.last, self.last_target = (seats == 0).tolist(), self.target
        self.wins[self.target] = sum(self.last)

    @property
    def has_short(self) -> bool:
        return any(target <= SHORT_UP_TO for target in self.wins)

    @property
    def has_long(self) -> bool:
        return any(target >= LONG_FROM for target in self.wins)

    @property
    def shortest(self) -> int | None:
        """The least target that is long enough, once the one before it has been tried too."""
        pairs = (target for target in self.wins if target - 1 in self.wins)
        return next((n for n in pairs if chance(n - 1) < WANTED <= chance(n)), None)
