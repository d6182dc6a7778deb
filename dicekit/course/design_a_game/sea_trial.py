"""The usual Movement die against the Turbo die, each sailing the small board alone."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import accumulate
from random import Random

from dicekit import boats
from dicekit.boats.rolling import rolled_voyage
from dicekit.course.design_a_game.draft import START, TURBO
from dicekit.course.shared.words import share_text
from dicekit.curriculum import Experiment
from dicekit.language import commas, tr
from dicekit.teaching.work import Work

RACES = 12
OUTCOMES = USUAL, FAST, LEVEL = (tr("Usual"), tr("Turbo"), tr("Dead heat"))
NAMES = {"usual": USUAL, "turbo": FAST}  # of the dice, by id
_LONG_ENOUGH = 1_000  # turns: the chance of a longer voyage is too small for a float to add


@cache
def rivals() -> dict[str, boats.Board]:
    return {"usual": START.board(), "turbo": TURBO.board()}


def first_home(usual: int, turbo: int) -> str:
    return LEVEL if usual == turbo else USUAL if usual < turbo else FAST


@dataclass
class SeaTrial(Work):
    """Each voyage's turns at sea and in the fjord, by die, and the squares of the last race."""

    once_in_words = ("turns", "last")

    turns: dict[str, list[tuple[int, int]]] = field(default_factory=dict)
    last: dict[str, list[int]] = field(default_factory=dict)

    @property
    def results(self) -> list[str]:
        races = zip(self.turns.get("usual", []), self.turns.get("turbo", []), strict=True)
        return [first_home(sum(usual), sum(turbo)) for usual, turbo in races]

    @property
    def is_over(self) -> bool:
        return len(self.results) >= RACES

    def race(self) -> None:
        if self.is_over:
            return
        for name, board in rivals().items():
            squares = self.last[name] = rolled_voyage(board, self.next_luck())
            in_fjord = sum(map(board.in_fjord, squares))  # each is where a later turn began
            self.turns.setdefault(name, []).append((len(squares) - in_fjord, in_fjord))

    def means(self, name: str) -> list[float]:
        """The mean turns at sea, and in the fjord."""
        return [sum(part) / len(part) for part in zip(*self.turns[name], strict=True)]


@cache
def exact_chances() -> dict[str, float]:
    usual, turbo = (boats.home_on_each_turn(_LONG_ENOUGH, board) for board in rivals().values())
    level = sum(a * b for a, b in zip(usual, turbo, strict=True))
    ahead = sum(a * (1 - home) for a, home in zip(usual, accumulate(turbo), strict=True))
    return {USUAL: ahead, FAST: 1 - ahead - level, LEVEL: level}


def _trial(luck: Random) -> str:
    return first_home(*(len(rolled_voyage(board, luck)) for board in rivals().values()))


def _reading(counts: Mapping[str, int]) -> str:
    usual, turbo = (share_text(counts, name) for name in (USUAL, FAST))
    return tr(
        "The usual die was home first in {usual} of the races, and the Turbo die in {turbo}.",
        usual=usual,
        turbo=turbo,
    )


EXPERIMENT = Experiment(
    tr("Which die is home first?"),
    _trial,
    outcome=tr("Home first"),
    outcomes=OUTCOMES,
    exact=exact_chances,
    size=RACES,
    prediction="turbo",
    reading=_reading,
    how=tr(
        "On the small board, sail one boat alone with the usual Movement die. Sail another with "
        "the Turbo die, whose faces are {faces} (stick these on an ordinary die). The boat that "
        "takes fewer turns is home first. Equal turns are a dead heat.",
        faces=commas(TURBO.movement),
    ),
)
