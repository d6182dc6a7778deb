"""A learner's results beside their class's."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from dicekit.curriculum.experiment import Experiment
from dicekit.plots import drawings
from dicekit.plots.drawing import Drawing
from dicekit.teaching.work import Work

CLASS_SIZE = 30


@dataclass
class Classmates(Work):
    """What the rest of a pretend class rolled, or else the `whole` of a real one, by its code.

    `mends` counts the times that the learner corrected their own results. Progress files hold
    it under that name.
    """

    counts: list[int] = field(default_factory=list)
    whole: list[int] = field(default_factory=list)
    mends: int = 0

    def roll(self, experiment: Experiment) -> None:
        self.counts, self.whole = experiment.pretend(CLASS_SIZE - 1, self.next_luck()), []


def pooled_chart(
    experiment: Experiment, counts: Mapping[Any, int], *, is_young: bool, shows_exact: bool
) -> Drawing:
    """Young learners get plain counts, since they have not met percentages."""
    if is_young:
        return drawings.count_chart(counts, title=experiment.title, outcome=experiment.outcome)
    exact = experiment.exact() if shows_exact else {}
    chances = {one: exact.get(one, 0) for one in experiment.outcomes} if exact else None
    return drawings.observed_chart(
        counts, chances, title=experiment.title, outcome=experiment.outcome
    )
