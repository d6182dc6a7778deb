"""The derby: the six faces race, and each roll moves one of them on."""

from dataclasses import dataclass, field

from dicekit.boston.turns import D6
from dicekit.teaching.work import Work

FINISH = 4


@dataclass
class Derby(Work):
    backed: int = 0
    rolls: list[int] = field(default_factory=list)

    @property
    def steps(self) -> dict[int, int]:
        return {face: self.rolls.count(face) for face in D6.faces}

    @property
    def winner(self) -> int:
        return next((face for face, steps in self.steps.items() if steps >= FINISH), 0)

    def back(self, face: int) -> None:
        if not self.backed:
            self.backed = D6.read(face)

    def roll(self) -> None:
        if self.backed and not self.winner:
            self.rolls.append(self.next_luck().choice(D6.faces))

    def again(self) -> None:
        if self.winner:
            self.backed, self.rolls = 0, []
