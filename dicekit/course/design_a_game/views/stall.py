"""Three boards at a stall, compared by what a player can expect to gain."""

from typing import Any

from dicekit.course.design_a_game import stall
from dicekit.course.design_a_game.draft import Draft
from dicekit.course.design_a_game.figures import figures_of, flaw_in
from dicekit.course.design_a_game.views.designer import DESIGNER, workshop_beside
from dicekit.widgets.learning.activity import Activity
from dicekit.widgets.panel import Act


class FairStall(Activity[stall.Stall]):
    template = "./stall"
    kind = stall.Stall
    follows = (DESIGNER,)
    repeatable = ("more", "fewer", "open")

    def is_done(self) -> bool:
        """The goal is a fair stall, unless no prizes could make the learner's board fair."""
        if not self.work.backed:
            return False
        own = self._designs().get(stall.OWN)
        if self.work.has_been_fair or not own:
            return True
        return self.work.is_fair(own) or not self.work.can_be_fair(own)

    def do_back(self, act: Act) -> None:
        self.work.back(act.value)
        self.move_on()

    def do_more(self, act: Act) -> None:
        self._adjust(act.value, 1)

    def do_fewer(self, act: Act) -> None:
        self._adjust(act.value, -1)

    def do_open(self, _: Act) -> None:
        self.work.open_for_a_day(self._designs())

    def _adjust(self, name: str, step: int) -> None:
        self.work.adjust(name, step)
        own = self._designs().get(stall.OWN)
        if self.work.backed and own and self.work.is_fair(own):
            self.work.has_been_fair = True  # A later design must not take this away.

    def _designs(self) -> dict[str, Draft]:
        own = workshop_beside(self.place).draft
        return stall.RIVALS | ({} if flaw_in(own) else {stall.OWN: own})

    def context(self) -> dict[str, Any]:
        work = self.work
        values: dict[str, Any] = {"work": work, "stall": stall}
        if not work.backed:
            return values
        designs = self._designs()
        return values | {
            "designs": designs,
            "means": {name: figures_of(draft).mean for name, draft in designs.items()},
            "day": work.day if work.day_draft == designs.get(stall.OWN) else {},
        }
