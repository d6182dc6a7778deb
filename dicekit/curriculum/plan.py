"""What a lesson asks, and the experiments whose results a class can pool."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from dicekit.teaching.questions import Explain, Maker, Prediction

TICKET = ("ticket-1", "ticket-2", "ticket-3")
WHY = "ticket-why"


@dataclass(frozen=True)
class Experiment:
    """`trial` really rolls for one outcome, and each learner is asked for `size` of them.

    The exact chances are shown once the prediction that is named has been made. `reading` says in
    a sentence what some pooled counts show.
    """

    title: str
    outcome: str
    outcomes: Sequence[Any]
    size: int
    trial: Callable[[Random], Any]
    exact: Callable[[], Mapping[Any, Any]]
    reading: Callable[[Mapping[Any, int]], str]
    prediction: str = ""

    def listed(self, results: Mapping[Any, int] | Iterable[Any]) -> list[int]:
        """Results, or their counts, as a count for each outcome in order."""
        counts = Counter(results)
        if unknown := set(counts) - set(self.outcomes):
            raise KeyError(unknown)
        return [counts[outcome] for outcome in self.outcomes]

    def by_outcome(self, counts: Sequence[int]) -> dict[Any, int]:
        """The reverse. Counts that do not fit this experiment are taken as none."""
        fits = len(counts) == len(self.outcomes) and all(0 <= n <= 10**7 for n in counts)
        return dict(zip(self.outcomes, counts if fits else [0] * len(self.outcomes), strict=True))

    def pretend(self, learners: int, luck: Random) -> list[int]:
        return self.listed(self.trial(luck) for _ in range(learners * self.size))


@dataclass(frozen=True)
class Plan:
    """Codes know these by their order, so add new ones at the end, and never remove one."""

    questions: Mapping[str, Maker] = field(default_factory=dict)
    ticket: Sequence[Maker] = ()
    why: Explain | None = None
    predictions: Mapping[str, Prediction] = field(default_factory=dict)
    experiments: Mapping[str, Experiment] = field(default_factory=dict)

    @property
    def marked(self) -> dict[str, Maker]:
        """The practice questions, and then the ticket's."""
        return {**self.questions, **dict(zip(TICKET, self.ticket, strict=False))}
