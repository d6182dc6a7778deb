"""A learner's results beside their class's."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any

from dicekit.curriculum.experiment import Experiment
from dicekit.plots import drawings
from dicekit.plots.drawing import Drawing
from dicekit.teaching.work import Work

CLASS_SIZE = 30


class Reveal(IntEnum):
    """How much a chart shows besides the results. A learner asks for each in turn."""

    NOTHING = 0
    EXACT = 1
    BAND = 2


@dataclass
class Classmates(Work):
    """What the rest of a pretend class rolled, or else the `whole` of a real one, by its code.

    `mends` counts the times that the learner corrected their own results. Progress files hold
    it under that name. `reveals` is the `Reveal` that they have asked for.
    """

    counts: list[int] = field(default_factory=list)
    whole: list[int] = field(default_factory=list)
    mends: int = 0
    reveals: int = 0

    def roll(self, experiment: Experiment) -> None:
        self.counts, self.whole = experiment.pretend(CLASS_SIZE - 1, self.next_luck()), []


def pooled_chart(
    experiment: Experiment,
    counts: Mapping[Any, int],
    *,
    is_young: bool,
    shows_exact: bool,
    shows_band: bool = True,
) -> Drawing:
    """Young learners get plain counts, since they have not met percentages."""
    if is_young:
        return drawings.count_chart(counts, title=experiment.title, outcome=experiment.outcome)
    exact = experiment.exact() if shows_exact else {}
    chances = {one: exact.get(one, 0) for one in experiment.outcomes} if exact else None
    return drawings.observed_chart(
        counts, chances, band=shows_band, title=experiment.title, outcome=experiment.outcome
    )
