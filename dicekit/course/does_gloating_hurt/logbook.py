"""Only watching: a logbook of races, and the hunt for what lies behind its pattern."""

from dataclasses import dataclass, field
from typing import NamedTuple

from dicekit.course.does_gloating_hurt.races import KINDS, Boat, TwoWay, tabled, watched
from dicekit.language import tr
from dicekit.teaching import Verdict, judge
from dicekit.teaching.work import Work

BY_HAND = 4
WATCHED = 5_000
ROWS_TO_READ = (True, False)


class Suspect(NamedTuple):
    """`fact` splits the boats into those that have it and the rest, which `groups` names."""

    name: str
    accusation: str
    fact: str
    groups: tuple[str, str]


SUSPECTS = {
    "going-first": Suspect(
        tr("Going first"),
        tr("Accuse: going first"),
        "went_first",
        (tr("Went first"), tr("Went second")),
    ),
    "the-wind": Suspect(
        tr("The wind"),
        tr("Accuse: the wind"),
        "blown",
        (tr("Blown into the fjord"), tr("Never blown into the fjord")),
    ),
    "meeting-a-boat": Suspect(
        tr("Meeting a boat"),
        tr("Accuse: meeting a boat"),
        "met",
        (tr("Met the other boat"), tr("Never met the other boat")),
    ),
}
CONFOUND = "the-wind"
CELLS = {
    "gloated-won": tr("Gloated and won"),
    "gloated-lost": tr("Gloated and lost"),
    "quiet-won": tr("Quiet and won"),
    "quiet-lost": tr("Quiet and lost"),
}
LOGGED = {
    "gloated-won": tr("Logged: gloated and won."),
    "gloated-lost": tr("Logged: gloated and lost."),
    "quiet-won": tr("Logged: quiet and won."),
    "quiet-lost": tr("Logged: quiet and lost."),
}


def cell_of(boat: Boat) -> str:
    return f"{'gloated' if boat.may_gloat else 'quiet'}-{'won' if boat.won else 'lost'}"


@dataclass
class Logbook(Work):
    """`counts` is by kind of boat, and `waiting` is the kind that is still to be filed."""

    counts: list[int] = field(default_factory=lambda: [0] * len(KINDS))
    waiting: int | None = None
    rows_read: int = 0

    @property
    def boats(self) -> dict[Boat, int]:
        return dict(zip(KINDS, self.counts, strict=True))

    @property
    def table(self) -> TwoWay:
        return tabled(self.boats)

    @property
    def boat(self) -> Boat | None:
        return None if self.waiting is None else KINDS[self.waiting]

    @property
    def stage(self) -> str:
        if self.boat:
            return "file"
        if (logged := sum(self.counts)) < WATCHED:
            return "watch" if logged < BY_HAND else "many"
        return "read" if self.rows_read < len(ROWS_TO_READ) else "done"

    @property
    def is_read(self) -> bool:
        """Other parts show this one, so a damaged logbook must count as unfinished."""
        is_sound = len(self.counts) == len(KINDS) and min(self.counts) >= 0
        return is_sound and self.rows_read == len(ROWS_TO_READ) and self.table.has_both

    def watch(self) -> None:
        if self.stage == "watch":
            self.waiting = KINDS.index(watched(1, self.next_luck())[0])
        elif self.stage == "many":
            for boat in watched(WATCHED - sum(self.counts), self.next_luck()):
                self.counts[KINDS.index(boat)] += 1

    def file(self, cell: str) -> bool:
        if self.waiting is None or cell != cell_of(KINDS[self.waiting]):
            return False
        self.counts[self.waiting] += 1
        self.waiting = None
        return True

    def read(self, typed: str) -> Verdict:
        gloated = ROWS_TO_READ[self.rows_read]
        verdict = judge(typed, self.table.share(gloated), self.table.misreadings(gloated))
        self.rows_read += verdict.right
        return verdict

    def split(self, suspect: str) -> dict[str, TwoWay]:
        *_, fact, groups = SUSPECTS[suspect]
        return {
            group: tabled({b: n for b, n in self.boats.items() if getattr(b, fact) == has_it})
            for group, has_it in zip(groups, (True, False), strict=True)
        }


@dataclass
class Inquiry(Work):
    once_in_words = ("suspect",)

    suspect: str = ""
    is_accused: bool = False

    @property
    def is_solved(self) -> bool:
        return self.is_accused and self.suspect == CONFOUND

    def question(self, suspect: str) -> None:
        if suspect in SUSPECTS:
            self.suspect, self.is_accused = suspect, False

    def accuse(self) -> None:
        self.is_accused = bool(self.suspect)
