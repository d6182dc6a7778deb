"""One learner's rolls in an experiment."""

from dataclasses import dataclass, field
from typing import Any

from dicekit.curriculum.experiment import Experiment
from dicekit.language import in_english
from dicekit.teaching.work import Work

HANDFUL = 10


@dataclass
class Rolls(Work):
    """Each result is its place among the outcomes. `faces` are those of the last roll on screen.

    The last `by_hand` results were entered from real dice. Only those can be taken back, since
    taking back the screen's rolls would let a learner choose their results.
    """

    results: list[int] = field(default_factory=list)
    faces: list[Any] = field(default_factory=list)
    by_hand: int = 0

    def left(self, experiment: Experiment) -> int:
        return max(0, experiment.size - len(self.results))

    def counts(self, experiment: Experiment) -> dict[Any, int]:
        return experiment.by_outcome(
            experiment.listed(experiment.outcomes[n] for n in self.results)
        )

    def roll(self, experiment: Experiment, times: int) -> None:
        for _ in range(min(times, self.left(experiment))):
            faces, result = experiment.throw(self.next_luck())
            self.results.append(experiment.listed([result]).index(1))
            self.faces = [face if isinstance(face, int) else in_english(face) for face in faces]
            self.by_hand = 0

    def enter(self, experiment: Experiment, place: int) -> None:
        if self.left(experiment) and 0 <= place < len(experiment.outcomes):
            self.results.append(place)
            self.faces, self.by_hand = [], self.by_hand + 1

    def undo(self) -> None:
        if self.by_hand > 0 and self.results:
            self.results.pop()
            self.by_hand -= 1

    def clear(self) -> None:
        self.results, self.faces, self.by_hand = [], [], 0
