"""The two bags that a learner draws from: blue and white dice, and one with a loaded die."""

from typing import Any

from dicekit.course.dice_from_a_bag import bag, loaded, suspect
from dicekit.course.dice_from_a_bag.views.diagrams import Diagram
from dicekit.widgets.learning.activity import Activity
from dicekit.widgets.panel import Act

FACES_SHOWN = 6


class DiceBag(Activity[bag.Draws]):
    template = "./bag"
    kind = bag.Draws

    def is_done(self) -> bool:
        return self.work.has_robot_drawn

    def do_first(self, _: Act) -> None:
        self.work.draw_first()

    def do_second(self, act: Act) -> None:
        self.work.draw_second(act.value)

    def do_robot(self, _: Act) -> None:
        self.work.call_robot()

    def context(self) -> dict[str, Any]:
        return {
            "work": self.work,
            "ways": bag.WAYS,
            "pairs": bag.PAIRS,
            "own_pairs": bag.OWN_PAIRS,
            "robot_pairs": bag.ROBOT_PAIRS,
        }


class SuspectDie(Diagram[suspect.Suspects]):
    template = "./suspect"
    kind = suspect.Suspects

    def do_roll(self, _: Act) -> None:
        self.work.roll_to_a_six()

    def do_guess(self, act: Act) -> None:
        self.work.guess(act.value)

    def do_robot(self, _: Act) -> None:
        self.work.call_robot()
        self.after(self.work.is_ready)

    def context(self) -> dict[str, Any]:
        return super().context() | {
            "dice": loaded.DICE,
            "guesses": suspect.GUESSES,
            "robot_draws": suspect.ROBOT_DRAWS,
            "faces": self.work.faces[-FACES_SHOWN:],
        }
