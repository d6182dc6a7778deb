"""Tap each pip once, and say how many. In the last puzzle the pips only move."""

from dataclasses import dataclass, field

from dicekit.boston.turns import FACES
from dicekit.course.shared.making import shuffled
from dicekit.course.shared.toys import Puzzles, Reply
from dicekit.language import tr, trn


@dataclass
class Counting(Puzzles):
    """`tapped` has the pips in the order they were counted. `twice` was just tapped again."""

    length = 6

    tapped: list[int] = field(default_factory=list)
    twice: int | None = None
    shows_missed: bool = False

    @property
    def face(self) -> int:
        luck = self._set_luck()
        faces = [*shuffled(luck, 2, 3), 4, *shuffled(luck, 5, 6)]
        return [*faces, faces[-1]][self.puzzle]

    @property
    def is_jumbled(self) -> bool:
        return self.puzzle == self.length - 1

    def tap(self, pip: int) -> Reply | None:
        if self.is_won or pip not in range(self.face):
            return None
        if pip in self.tapped:
            self.twice = pip
            return Reply(tr("You did that one. Each pip gets just one tap."), "no")
        self.tapped.append(pip)
        self.twice = None
        return Reply(str(len(self.tapped)))

    def say(self, number: int) -> Reply | None:
        if self.is_won or number not in FACES:
            return None
        self.twice = None
        if self.is_jumbled and number == self.face:
            return self._win(
                tr("Yes, still {number}! The pips moved, but none came or went.", number=number)
            )
        if missed := self.face - len(self.tapped):
            self.shows_missed = True
            if not self.tapped:
                return Reply(tr("Tap the pips first. Count as you go."), "no")
            return Reply(
                tr("You missed a pip. Look!") if missed == 1 else tr("You missed some pips. Look!"),
                "no",
            )
        if number != self.face:
            return Reply(
                tr("Not {number}. The last number you said tells how many.", number=number), "no"
            )
        return self._win(trn("Yes! {n} pip.", "Yes! {n} pips.", number))

    def _to_do(self) -> str:
        if self.is_jumbled:
            return tr("Whoosh! The pips moved. How many now?")
        return tr("Tap each pip. Then tap how many.")
