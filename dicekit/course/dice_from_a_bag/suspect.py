"""Gathering sixes from the bag with the loaded die, by hand and then by robot."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from dicekit.course.dice_from_a_bag.events import REGIONS, Split
from dicekit.course.dice_from_a_bag.filling import Box, Filling
from dicekit.course.dice_from_a_bag.loaded import (
    KINDS,
    LOADED,
    draw_and_roll,
    estimates,
    exactly,
    frequency_boxes,
)
from dicekit.language import tr
from dicekit.teaching.questions import Marked

GUESSES, ROBOT_DRAWS = 3, 600


@dataclass
class Suspects(Filling):
    """`faces` are the rolls up to the latest six, and `culprit` is the kind of die that rolled it.

    `caught` has the kind behind each six that has been guessed at, and `robot` the robot's counts.
    """

    faces: list[int] = field(default_factory=list)
    culprit: str = ""
    caught: list[str] = field(default_factory=list)
    robot: list[int] = field(default_factory=list)

    @property
    def is_ready(self) -> bool:
        return bool(self.robot)

    @property
    def can_call_robot(self) -> bool:
        return len(self.caught) >= GUESSES and not self.is_ready

    @property
    def seen(self) -> Split:
        return Split(*self.robot)

    def roll_to_a_six(self) -> None:
        if self.culprit or self.is_ready:
            return
        luck, self.faces = self.next_luck(), []
        while 6 not in self.faces:
            self.culprit, face = draw_and_roll(luck)
            self.faces.append(face)
        self.say(tr("A six! Which kind of die do you think rolled it?"))

    def guess(self, kind: str) -> None:
        if not self.culprit or kind not in KINDS:
            return
        truth = tr("It was the loaded die.") if self.culprit == LOADED else tr("It was a fair die.")
        self.say(truth, "yes" if kind == self.culprit else "")
        self.caught.append(self.culprit)
        self.culprit = ""

    def call_robot(self) -> None:
        if not self.can_call_robot:
            return
        luck = self.next_luck()
        results = (draw_and_roll(luck) for _ in range(ROBOT_DRAWS))
        counts = Counter((kind == LOADED, face == 6) for kind, face in results)
        self.robot, self.culprit = [counts[sides] for sides in REGIONS.values()], ""
        self.say()

    def boxes(self) -> Mapping[str, Box]:
        return frequency_boxes(self.seen) if self.is_ready else {}

    def questions(self) -> Sequence[Marked]:
        return [*estimates(self.seen), *exactly()] if self.is_ready else []
