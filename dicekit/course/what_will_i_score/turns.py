"""Playing turns: one roll at a time, into a dot plot, and by the thousand."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from statistics import median_low, multimode

from dicekit.boston.rules import TRADITIONAL, Rules, kept_die, score
from dicekit.chance import Distribution
from dicekit.course.plan import Experiment
from dicekit.course.what_will_i_score.steps import Steps
from dicekit.teaching import Mistake, Number
from dicekit.teaching.work import Work

DICE, FACES = TRADITIONAL.dice_count, TRADITIONAL.die.faces
SCORES = range(score(TRADITIONAL, [min(FACES)] * DICE), score(TRADITIONAL, [max(FACES)] * DICE) + 1)
TURNS = 25  # odd, so that one dot is in the middle
BATCHES = (100, 1_000, 10_000)
MOST_TRIALS = 1_000_000


def rolled_turn(luck: Random) -> list[list[int]]:
    return [luck.choices(FACES, k=dice) for dice in range(DICE, 0, -1)]


def kept_from(rolls: Sequence[Sequence[int]]) -> list[int]:
    return [kept_die(TRADITIONAL, roll) for roll in rolls]


def score_of(rolls: Sequence[Sequence[int]]) -> int:
    return score(TRADITIONAL, kept_from(rolls))


def rolled_score(luck: Random) -> int:
    return score_of(rolled_turn(luck))


def kept_dice(rules: Rules = TRADITIONAL) -> list[Distribution]:
    """The die that each roll of a turn keeps."""
    best = rules.die.highest if rules.keep == "highest" else rules.die.lowest
    return [best(dice) for dice in range(rules.dice_count, 0, -1)]


@dataclass
class SlowTurn(Work):
    rolls: list[list[int]] = field(default_factory=list)

    def roll(self) -> None:
        so_far = self.rolls if len(self.rolls) < DICE else []
        self.rolls = [*so_far, rolled_turn(self.luck())[len(so_far)]]


@dataclass
class DotPlot(Steps):
    """When the plot is full, the learner reads its range and median."""

    rolls: list[list[int]] = field(default_factory=list)
    scores: list[int] = field(default_factory=list)

    @property
    def is_full(self) -> bool:
        return len(self.scores) >= TURNS

    def play(self) -> None:
        if not self.is_full:
            self.rolls = rolled_turn(self.luck())
            self.scores.append(score_of(self.rolls))

    def questions(self) -> list[Number]:
        return [self._range(), self._median()] if self.is_full else []

    def _range(self) -> Number:
        low, high = min(self.scores), max(self.scores)
        return Number(
            "The range is your highest score minus your lowest. What is your range?",
            high - low,
            mistakes=[Mistake("gave the highest", high, "Now take away your lowest score.")],
            hints=["Find the dot furthest right, and the dot furthest left."],
            solution=f"Your range is {high} − {low} = {high - low}.",
        )

    def _median(self) -> Number:
        median, side = median_low(self.scores), TURNS // 2
        mode = Mistake(
            "gave the mode",
            multimode(self.scores)[0],
            "That is a tallest pile, or mode. Count dots from the left to find the middle one.",
        )
        return Number(
            "The median is the score of the middle dot. What is your median?",
            median,
            mistakes=[mode] if mode.value != median else [],
            hints=[f"Count off {side} dots from the left. Which pile holds the next dot?"],
            solution=f"Your median is {median}. In order, {side} dots come before the middle "
            f"one and {side} come after it.",
        )


@dataclass
class Many(Work):
    """The computer's trials of an experiment."""

    counts: list[int] = field(default_factory=list)

    def run(self, experiment: Experiment, trials: int) -> None:
        if sum(self.counts) + trials > MOST_TRIALS:
            raise ValueError(f"The limit is {MOST_TRIALS:,} in all. Press Start again.")
        luck = self.luck()
        fresh = experiment.listed(experiment.trial(luck) for _ in range(trials))
        before = experiment.by_outcome(self.counts).values()
        self.counts = [old + new for old, new in zip(before, fresh, strict=True)]
