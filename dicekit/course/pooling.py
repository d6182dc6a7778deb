"""A learner's results beside their class's."""

from dataclasses import dataclass, field

from dicekit.course.plan import Experiment
from dicekit.teaching.work import Work

CLASS_SIZE = 30


@dataclass
class Classmates(Work):
    """What the rest of a pretend class rolled."""

    counts: list[int] = field(default_factory=list)

    def roll(self, experiment: Experiment) -> None:
        self.counts = experiment.pretend(CLASS_SIZE - 1, self.luck())
