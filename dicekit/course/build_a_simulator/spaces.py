"""Three ways to write down a sample space: a list, a tree and a table."""

from dataclasses import dataclass, field
from itertools import product

from dicekit import boats
from dicekit.boston.turns import D6
from dicekit.course.shared.talking import Coached

SMALL_DIE = boats.Dice().rows
FACES: tuple[int, ...] = SMALL_DIE.faces
ROLLS = [*product(FACES, FACES)]
MIDDLE = min(FACES) + max(FACES)
START = 0  # the tree's first fork. Each of the others is known by the white die's face.

TOTALS = D6.total(2)
SQUARES = [*product(D6.faces, D6.faces)]
GAPS = [(1, 1), (2, 5), (5, 2), (4, 6), (4, 3), (3, 2), (6, 1), (6, 6)]


@dataclass
class Listing(Coached):
    """`white` is the face that waits for a blue one, or 0."""

    rolls: list[tuple[int, int]] = field(default_factory=list)
    white: int = 0
    is_complete: bool = False

    def pick_white(self, face: int) -> None:
        if not self.is_complete:
            self.white = face
            self.say()

    def pick_blue(self, face: int) -> None:
        if self.is_complete:
            return
        if not self.white:
            self.say("Tap a white face first.")
        elif (self.white, face) in self.rolls:
            self.correct(f"You have {self.white}-{face} already. Each roll goes in just once.")
        else:
            self.rolls.append((self.white, face))
            self.say(f"You added {self.white}-{face}.")

    def check(self) -> None:
        if missing := [roll for roll in ROLLS if roll not in self.rolls]:
            self.correct(self._clue(missing))
            return
        self.is_complete, self.white, self.rolls = True, 0, sorted(self.rolls)
        self.praise(
            f"That is all {len(ROLLS)}. In order, you can see that none is missing: "
            f"each of {len(FACES)} white faces goes with {len(FACES)} blue ones."
        )

    def _clue(self, missing: list[tuple[int, int]]) -> str:
        for white, blue in self.rolls:
            if (blue, white) in missing:
                return f"You have {white}-{blue}. What if the two dice swap numbers?"
        if all(white == blue for white, blue in missing):
            return "There is more to find. Can both dice show the same number?"
        return f"There is more to find. Keep the white die on {missing[0][0]}. Try each blue face."


@dataclass
class Branching(Coached):
    """Each branch is its fork and a face. Once the tree is grown, its paths can be picked."""

    branches: list[tuple[int, int]] = field(default_factory=list)
    fork: int = START
    is_grown: bool = False
    picked: list[tuple[int, int]] = field(default_factory=list)
    is_complete: bool = False

    def go_to(self, fork: int) -> None:
        if not self.is_grown and (fork == START or (START, fork) in self.branches):
            self.fork = fork
            self.say()

    def grow(self, face: int) -> None:
        if self.is_grown:
            return
        if (self.fork, face) in self.branches:
            self.say(f"This fork has a branch for {face} already. Tap another face or fork.")
        else:
            self.branches.append((self.fork, face))
            self.say(f"You drew a branch for {face}.")

    def pick(self, path: tuple[int, int]) -> None:
        if self.is_grown and not self.is_complete:
            self.picked = sorted({*self.picked} ^ {path})
            self.say()

    def check(self) -> None:
        if self.is_grown:
            self._check_paths()
            return
        for fork, face in product((START, *FACES), FACES):
            if (fork, face) not in self.branches:
                self.correct(
                    f"Can the white die show {face}? It needs a branch from Start."
                    if fork == START
                    else f"Tap the white {fork}. After it, can the blue die show {face}?"
                )
                return
        self.is_grown = True
        self.praise(f"Your tree has {len(ROLLS)} paths, one for each roll on your list.")

    def _check_paths(self) -> None:
        right = [roll for roll in ROLLS if sum(roll) == MIDDLE]
        if extra := [path for path in self.picked if path not in right]:
            white, blue = extra[0]
            self.correct(f"The path {white}-{blue} makes {white + blue}. Tap it to take it off.")
        elif self.picked != right:
            self.correct(f"Not every path that makes {MIDDLE} is marked. Follow each white face.")
        else:
            self.is_complete = True
            self.praise(
                f"{len(right)} of the {len(ROLLS)} paths make {MIDDLE}, so its chance is "
                f"{len(right)}/{len(ROLLS)}. Just one path makes {2 * min(FACES)}."
            )


@dataclass
class Tabling(Coached):
    """The gaps are filled in their order. Then the squares can be stacked by their totals."""

    filled: int = 0
    is_stacked: bool = False
    was_stacked: bool = False

    @property
    def gaps(self) -> list[tuple[int, int]]:
        return GAPS[self.filled :]

    def fill(self, total: int) -> None:
        if not self.gaps:
            return
        white, blue = self.gaps[0]
        if total != white + blue:
            self.correct(f"This square is in the row for {white} and the column for {blue}. Add.")
            return
        self.filled += 1
        self.praise(f"{white} + {blue} = {total}.")

    def stack(self) -> None:
        if self.gaps:
            return
        self.is_stacked, self.was_stacked = not self.is_stacked, True
        self.say(
            f"The {len(SQUARES)} squares are equally likely, but the {len(TOTALS)} totals are not. "
            "Each pile shows its total’s share of the squares."
            if self.is_stacked
            else "Look along the slopes. Equal totals lie in a line."
        )
