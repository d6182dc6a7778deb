"""An experiment that the computer runs by the thousand."""

from dataclasses import dataclass, field

from dicekit.curriculum import Experiment
from dicekit.language import tr
from dicekit.teaching.work import Work

BATCHES = (100, 1_000, 10_000)
MOST_TRIALS = 1_000_000


@dataclass
class Many(Work):
    counts: list[int] = field(default_factory=list)

    def run(self, experiment: Experiment, trials: int) -> None:
        if sum(self.counts) + trials > MOST_TRIALS:
            raise ValueError(tr("The limit is {most} in all. Press Start again.", most=MOST_TRIALS))
        luck = self.next_luck()
        fresh = experiment.listed(experiment.trial(luck) for _ in range(trials))
        before = experiment.by_outcome(self.counts).values()
        self.counts = [old + new for old, new in zip(before, fresh, strict=True)]
