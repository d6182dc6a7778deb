"""Three ways to write down a sample space: a list, a tree and a table."""

from dataclasses import dataclass, field
from itertools import product

from dicekit import boats
from dicekit.boston.turns import D6
from dicekit.course.shared.talking import Coached
from dicekit.language import figures, tr

SMALL_DIE = boats.Dice().rows
FACES: tuple[int, ...] = SMALL_DIE.faces
ROLLS = [*product(FACES, FACES)]
MIDDLE = min(FACES) + max(FACES)
START = 0  # the tree's first fork. Each of the others is known by the white die's face.

TOTALS = D6.total(2)
SQUARES = [*product(D6.faces, D6.faces)]
GAPS = [(1, 1), (2, 5), (5, 2), (4, 6), (4, 3), (3, 2), (6, 1), (6, 6)]


def _named(white: int, blue: int) -> str:
    return figures(f"{white}-{blue}")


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
            self.say(tr("Tap a white face first."))
        elif (self.white, face) in self.rolls:
            self.correct(
                tr(
                    "You have {roll} already. Each roll goes in just once.",
                    roll=_named(self.white, face),
                )
            )
        else:
            self.rolls.append((self.white, face))
            self.say(tr("You added {roll}.", roll=_named(self.white, face)))

    def check(self) -> None:
        if missing := [roll for roll in ROLLS if roll not in self.rolls]:
            self.correct(self._clue(missing))
            return
        self.is_complete, self.white, self.rolls = True, 0, sorted(self.rolls)
        self.praise(
            tr(
                "That is all {rolls}. In order, you can see that none is missing: "
                "each of {faces} white faces goes with {faces} blue ones.",
                rolls=len(ROLLS),
                faces=len(FACES),
            )
        )

    def _clue(self, missing: list[tuple[int, int]]) -> str:
        for white, blue in self.rolls:
            if (blue, white) in missing:
                return tr(
                    "You have {roll}. What if the two dice swap numbers?", roll=_named(white, blue)
                )
        if all(white == blue for white, blue in missing):
            return tr("There is more to find. Can both dice show the same number?")
        return tr(
            "There is more to find. Keep the white die on {face}. Try each blue face.",
            face=missing[0][0],
        )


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
            self.say(
                tr(
                    "This fork has a branch for {face} already. Tap another face or fork.",
                    face=face,
                )
            )
        else:
            self.branches.append((self.fork, face))
            self.say(tr("You drew a branch for {face}.", face=face))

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
                    tr("Can the white die show {face}? It needs a branch from Start.", face=face)
                    if fork == START
                    else tr(
                        "Tap the white {white}. After it, can the blue die show {blue}?",
                        white=fork,
                        blue=face,
                    )
                )
                return
        self.is_grown = True
        self.praise(
            tr("Your tree has {paths} paths, one for each roll on your list.", paths=len(ROLLS))
        )

    def _check_paths(self) -> None:
        right = [roll for roll in ROLLS if sum(roll) == MIDDLE]
        if extra := [path for path in self.picked if path not in right]:
            white, blue = extra[0]
            self.correct(
                tr(
                    "The path {roll} makes {total}. Tap it to take it off.",
                    roll=_named(white, blue),
                    total=white + blue,
                )
            )
        elif self.picked != right:
            self.correct(
                tr(
                    "Not every path that makes {total} is marked. Follow each white face.",
                    total=MIDDLE,
                )
            )
        else:
            self.is_complete = True
            self.praise(
                tr(
                    "{ways} of the {paths} paths make {total}, so its chance is {ways}/{paths}. "
                    "Just one path makes {lowest}.",
                    ways=len(right),
                    paths=len(ROLLS),
                    total=MIDDLE,
                    lowest=2 * min(FACES),
                )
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
            self.correct(
                tr(
                    "This square is in the row for {white} and the column for {blue}. Add.",
                    white=white,
                    blue=blue,
                )
            )
            return
        self.filled += 1
        self.praise(tr("{sum}.", sum=figures(f"{white} + {blue} = {total}")))

    def stack(self) -> None:
        if self.gaps:
            return
        self.is_stacked, self.was_stacked = not self.is_stacked, True
        self.say(
            tr(
                "The {squares} squares are equally likely, but the {totals} totals are not. "
                "Each pile shows its total’s share of the squares.",
                squares=len(SQUARES),
                totals=len(TOTALS),
            )
            if self.is_stacked
            else tr("Look along the slopes. Equal totals lie in a line.")
        )
