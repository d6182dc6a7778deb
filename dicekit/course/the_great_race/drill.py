"""How far a child has got in practising one rule."""

from dataclasses import dataclass

from dicekit.course.shared.sailing import HOME, NAMES, SQUARES
from dicekit.course.the_great_race.scenes import SCENES, play_turn, staged
from dicekit.course.the_great_race.staging import StagedRace
from dicekit.course.the_great_race.steps import Step, Steps
from dicekit.language import sentences, tr
from dicekit.teaching.work import Work

TRIES = 3  # and then the answer is told


@dataclass
class Drill(Work):
    """`turn` counts the practice turns. After the rule's last scene, they come round afresh."""

    turn: int = 0
    done: int = 0
    call: str = ""
    misses: int = 0
    missed: str = ""

    def __post_init__(self) -> None:
        # Format 1 of progress has these two squares by their English names.
        self.missed = {"Start": "0", "Home": str(HOME)}.get(self.missed, self.missed)

    def steps(self, rule: str) -> list[Step]:
        scene = SCENES[rule][self.turn % len(SCENES[rule])]
        squares, seed = staged(scene, f"{self.seed}:{self.turn}")
        race = StagedRace(dict(squares), seed)
        play_turn(race, scene.call or self.call)
        return list(Steps(scene, dict(squares)).of(race))

    def step(self, rule: str) -> Step:
        return self.steps(rule)[self.done]

    def is_passed(self, rule: str) -> bool:
        """Whether each of the rule's scenes has been played."""
        return self.turn + (self.step(rule).kind == "done") >= len(SCENES[rule])

    def said(self, rule: str) -> str:
        steps = self.steps(rule)
        step = steps[self.done]
        if self.misses >= TRIES:
            name = step.options[step.answer] if step.options else NAMES[SQUARES[step.answer]]
            return sentences(step.solution, tr("Tap {name}.", name=name))
        if self.misses:
            return step.replies.get(
                self.missed, tr("Not there. Look at the dice, and count again.")
            )
        return steps[self.done - 1].solution if self.done else ""

    def go_on(self, rule: str) -> None:
        """Roll, or begin the next turn."""
        kind = self.step(rule).kind
        if kind == "roll":
            self.done += 1
        elif kind == "done":
            self.turn, self.done, self.call = self.turn + 1, 0, ""

    def answer(self, rule: str, given: str) -> None:
        step = self.step(rule)
        if given not in (SQUARES if step.kind == "tap" else step.options):
            return
        if step.kind == "call":
            self.call = given
        elif given != step.answer:
            self.misses, self.missed = self.misses + 1, given
            return
        self.done, self.misses, self.missed = self.done + 1, 0, ""
