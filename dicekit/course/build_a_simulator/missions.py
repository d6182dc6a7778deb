"""Building a simulator for a story, and checking it against that story."""

from dataclasses import dataclass, field
from typing import ClassVar

from dicekit.chance import Simulation
from dicekit.course.build_a_simulator.stories import BOX, ISLAND, SAM, Story
from dicekit.course.shared.talking import Coached
from dicekit.language import tr
from dicekit.teaching.bench import BATCHES, Bench, Run

ENOUGH = BATCHES[-1]
TRIES_BEFORE_HELP = 2


@dataclass
class Mission(Bench, Coached):
    """`successes` has the first trials of the first design that matched, for a class to pool."""

    story: ClassVar[Story]

    misses: int = 0
    successes: list[bool] = field(default_factory=list)

    @property
    def is_solved(self) -> bool:
        return bool(self.successes)

    @property
    def was_checked(self) -> bool:
        return self.is_solved or self.misses > 0

    @property
    def can_be_shown(self) -> bool:
        return self.misses >= TRIES_BEFORE_HELP and not self.is_solved

    def change(self, design: Simulation) -> None:
        super().change(design)
        # A clue stays while the learner acts on it, but praise was for the design before.
        if self.mood == "yes" and not self.run.trials:
            self.say()

    def undo(self) -> None:
        super().undo()
        self.say()

    def go(self, trials: int) -> None:
        super().go(trials)
        self.say()

    def check(self) -> None:
        if self.run.trials < ENOUGH:
            self.say(tr("Run {trials} trials first, so that the answer settles.", trials=ENOUGH))
        elif flaw := self.story.flaw(self.design):
            self.misses += 1
            self.correct(flaw)
        else:
            first = self.run.first_values
            self.successes = self.successes or [*map(self.design.is_success, first)]
            self.praise(tr("This design matches the story, so its run estimates the true chance."))

    def show(self) -> None:
        if self.can_be_shown:
            self.change(self.story.truth)
            self.say(tr("Here is a design that matches. Read it, run it, and check it."))


@dataclass
class SamsSpinner(Mission):
    story = SAM
    run: Run = field(default_factory=lambda: Run(SAM.start))


@dataclass
class Handful(Mission):
    story = BOX
    run: Run = field(default_factory=lambda: Run(BOX.start))


@dataclass
class Island(Mission):
    story = ISLAND
    run: Run = field(default_factory=lambda: Run(ISLAND.start))
