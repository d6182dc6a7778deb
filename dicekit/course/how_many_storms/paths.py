"""Finding every path to a buoy by steering, and then counting them with Pascal's triangle."""

from dataclasses import dataclass, field
from math import comb
from typing import NamedTuple

from dicekit.course.how_many_storms.storms import paths_with
from dicekit.course.how_many_storms.words import n_storms, n_turns
from dicekit.course.shared.making import distinct
from dicekit.course.shared.steps import Steps
from dicekit.language import sentences, tr, trn
from dicekit.teaching import Mistake, Number


class Buoy(NamedTuple):
    """Where a boat is after that many turns, with that many storms among them."""

    turns: int
    storms: int

    @property
    def paths(self) -> int:
        return comb(self.turns, self.storms)

    @property
    def above(self) -> tuple["Buoy", "Buoy"]:
        """The buoy that a storm leads here from, and the one that a clear turn does."""
        return Buoy(self.turns - 1, self.storms - 1), Buoy(self.turns - 1, self.storms)


HUNTS = (Buoy(3, 1), Buoy(4, 2))
SUMS = (Buoy(5, 2), Buoy(6, 2), Buoy(6, 3))


@dataclass
class Paths(Steps):
    """`route` is the path under way. A finished one stays on show until the next one starts."""

    hunt: int = 0
    route: list[int] = field(default_factory=list)
    found: list[list[int]] = field(default_factory=list)

    @property
    def is_hunting(self) -> bool:
        return self.hunt < len(HUNTS)

    @property
    def goal(self) -> Buoy:
        """The buoy that is being asked about, or else the last one that was."""
        return HUNTS[self.hunt] if self.is_hunting else SUMS[min(self.step, len(SUMS) - 1)]

    @property
    def is_under_way(self) -> bool:
        return 0 < len(self.route) < self.goal.turns

    @property
    def missing(self) -> list[list[int]]:
        every = paths_with(self.goal.storms, self.goal.turns)
        return [path for path in every if path not in self.found]

    def is_counted(self, buoy: Buoy) -> bool:
        """Whether the chart shows how many paths lead to it."""
        if self.is_hunting:
            return False
        return not self.question or buoy.turns < self.goal.turns or buoy in SUMS[: self.step]

    def steer(self, storm: int) -> None:
        if not self.is_hunting:
            return
        self.route = [*self.route, storm] if self.is_under_way else [storm]
        self.say()
        if not self.is_under_way:
            self._arrive()

    def go_back(self) -> None:
        if self.is_under_way:
            self.route.pop()

    def claim_all(self) -> None:
        """The learner says that no path is left. They are not told how many to look for."""
        if not self.is_hunting:
            return
        if self.missing:
            first = self.missing[0].index(1) + 1
            self.say(
                tr(
                    "There is more to find. Try a path whose first storm is on turn {turn}.",
                    turn=first,
                ),
                "no",
            )
            self.is_stuck = True
            return
        self.hunt, self.route, self.is_stuck = self.hunt + 1, [], False
        if self.is_hunting:
            self.say(
                tr("Yes, there are {paths}. Now try a longer voyage.", paths=len(self.found)), "yes"
            )
        else:
            self.say()
            self.working, self.was_right = _by_last_turn(HUNTS[-1]), True
        self.found = []

    def show_one(self) -> None:
        """Only for one who has tried."""
        if self.is_hunting and self.is_stuck and self.missing:
            self.route = self.missing[0]
            self.found.append(list(self.route))
            self.say(tr("Here is one that you had not found."))
            self.is_stuck = False

    def questions(self) -> list[Number]:
        return [] if self.is_hunting else [*map(_sum, SUMS)]

    def _arrive(self) -> None:
        if (storms := sum(self.route)) != self.goal.storms:
            self.say(
                tr("That path has {storms}, so it misses the buoy.", storms=n_storms(storms)), "no"
            )
        elif self.route in self.found:
            self.say(tr("You have that path already. Move a storm to another turn."), "no")
        else:
            self.found.append(list(self.route))
            self.say(tr("That is a new path. Your next tap starts from the top."), "yes")
            self.is_stuck = False


def _by_last_turn(buoy: Buoy) -> str:
    stormy, clear = (one.paths for one in buoy.above)
    return tr(
        "Yes, there are {paths}. Of those, {stormy} end with a storm and {clear} end with a clear "
        "turn. Each buoy now shows how many paths lead to it.",
        paths=buoy.paths,
        stormy=stormy,
        clear=clear,
    )


def _sum(buoy: Buoy) -> Number:
    stormy, clear = (one.paths for one in buoy.above)
    slips = [
        Mistake(
            "multiplied-the-routes",
            stormy * clear,
            tr("A path comes through one buoy above or the other, never both. So add them."),
        ),
        Mistake(
            "counted-every-path",
            2**buoy.turns,
            tr(
                "That counts the paths to the whole row. Only some have {storms}.",
                storms=n_storms(buoy.storms),
            ),
        ),
    ]
    return Number(
        tr(
            "How many paths have {storms} in {turns}?",
            storms=n_storms(buoy.storms),
            turns=n_turns(buoy.turns),
        ),
        buoy.paths,
        mistakes=distinct(buoy.paths, slips),
        hints=[tr("Every path to this buoy comes through one of the two just above it.")],
        solution=sentences(
            trn(
                "{n} path ends with a storm, and {clear} end with a clear turn.",
                "{n} paths end with a storm, and {clear} end with a clear turn.",
                stormy,
                clear=clear,
            ),
            tr(
                "That makes {stormy} + {clear} = {paths}.",
                stormy=stormy,
                clear=clear,
                paths=buoy.paths,
            ),
        ),
    )
