"""Playing turns: one roll at a time, and into a dot plot."""

from dataclasses import dataclass, field
from statistics import median_low, multimode

from dicekit.boston.turns import DICE, rolled_turn, score_of
from dicekit.course.shared.steps import Steps
from dicekit.language import tr
from dicekit.teaching import Mistake, Number
from dicekit.teaching.work import Work

TURNS = 25  # odd, so that one dot is in the middle
HANDFUL = 5


@dataclass
class SlowTurn(Work):
    rolls: list[list[int]] = field(default_factory=list)

    def roll(self) -> None:
        so_far = self.rolls if len(self.rolls) < DICE else []
        self.rolls = [*so_far, rolled_turn(self.next_luck())[len(so_far)]]


@dataclass
class DotPlot(Steps):
    """When the plot is full, the learner reads its range and median."""

    rolls: list[list[int]] = field(default_factory=list)
    scores: list[int] = field(default_factory=list)

    @property
    def is_full(self) -> bool:
        return len(self.scores) >= TURNS

    def play(self, turns: int = 1) -> None:
        for _ in range(min(turns, TURNS - len(self.scores))):
            self.rolls = rolled_turn(self.next_luck())
            self.scores.append(score_of(self.rolls))

    def questions(self) -> list[Number]:
        return [self._range(), self._median()] if self.is_full else []

    def _range(self) -> Number:
        low, high = min(self.scores), max(self.scores)
        return Number(
            tr("The range is your highest score minus your lowest. What is your range?"),
            high - low,
            mistakes=[Mistake("gave-the-highest", high, tr("Now take away your lowest score."))],
            hints=[tr("Find the dot furthest right, and the dot furthest left.")],
            solution=tr(
                "Your range is {high} − {low} = {range}.", high=high, low=low, range=high - low
            ),
        )

    def _median(self) -> Number:
        median, side = median_low(self.scores), TURNS // 2
        mode = Mistake(
            "gave-the-mode",
            multimode(self.scores)[0],
            tr("That is a tallest pile, or mode. Count dots from the left to find the middle one."),
        )
        return Number(
            tr("The median is the score of the middle dot. What is your median?"),
            median,
            mistakes=[mode] if mode.value != median else [],
            hints=[
                tr("Count off {side} dots from the left. Which pile holds the next dot?", side=side)
            ],
            solution=tr(
                "Your median is {median}. In order, "
                "{side} dots come before the middle one and {side} come after it.",
                median=median,
                side=side,
            ),
        )
