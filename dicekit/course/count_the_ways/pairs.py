"""Two dice that look alike, until one is painted. The counts always knew which was which."""

from dataclasses import dataclass, field

from dicekit.boston.turns import D6
from dicekit.course.count_the_ways.rolls import named
from dicekit.teaching.work import Work

MIXED, DOUBLE = (2, 5), (5, 5)
WATCHED = (MIXED, MIXED[::-1], DOUBLE)
BATCHES = (1, 100, 20_000)
ENOUGH = BATCHES[-1]


@dataclass
class Pairs(Work):
    rolls: int = 0
    counts: dict[str, int] = field(default_factory=dict)
    last: list[int] = field(default_factory=list)
    is_painted: bool = False

    @property
    def can_paint(self) -> bool:
        return self.rolls >= ENOUGH

    def count(self, roll: tuple[int, ...]) -> int:
        return self.counts.get(named(roll), 0)

    def roll(self, times: int) -> None:
        if times not in BATCHES:
            return
        luck = self.next_luck()
        rolls = list(zip(*(luck.choices(D6.faces, k=times) for _ in MIXED), strict=True))
        self.counts = {named(one): self.count(one) + rolls.count(one) for one in WATCHED}
        self.rolls, self.last = self.rolls + times, list(rolls[-1])

    def paint(self) -> None:
        self.is_painted = self.can_paint and not self.is_painted
