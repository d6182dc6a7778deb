"""Things that a race seldom shows, played by a real race with chosen dice."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from dicekit.boats.events import Rolled
from dicekit.course.the_great_race.staging import StagedRace, dice_of
from dicekit.language import tr
from dicekit.teaching.pictures import DiceRow
from dicekit.teaching.work import Work


@dataclass(frozen=True)
class Replay:
    """A move is the faces of a roll, or a call."""

    opening: str
    squares: Mapping[str, int]
    moves: Sequence[tuple[int | str, ...] | str]
    ending: str

    def after(self, shown: int) -> tuple[StagedRace, DiceRow | None]:
        """The race after some of its moves, and the dice on the table."""
        race, dice = StagedRace(self.squares), None
        for move in self.moves[:shown]:
            first, *_ = race.choose(move) if isinstance(move, str) else race.roll(*move)
            dice = dice_of(first, dice) if isinstance(first, Rolled) else None
        return race, dice


REPLAYS = {
    "duel-replay": Replay(
        tr("Red is about to bump into Blue. Keep your eye on the boat that loses."),
        {"Red": 5, "Blue": 9},
        [(4, "fair", 2), "high", (3,), (3,), (5,), (2,), ("fair",), ("ideal",), (2,)],
        tr("Red lost the duel and ended up ahead! A step back can land on an island too."),
    ),
    "finish-replay": Replay(
        tr("Red is one square from home. Blue is far behind. Who will win?"),
        {"Red": 26, "Blue": 6},
        [(4,), (3, "fair", 1), (6,), (2, "ideal", 1), (2,), (3, "fair", 3), (5,), (4,)],
        tr("Blue sailed right past! Red wins most races from here, but not all of them."),
    ),
}


@dataclass
class Watched(Work):
    shown: int = 0

    def go_on(self, replay: Replay) -> None:
        self.shown = (self.shown + 1) % (len(replay.moves) + 1)
