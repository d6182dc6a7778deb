"""A strip for each number of turns, on which every run of the estimate lands as a dot."""

from typing import Any

from dicekit.course.code_the_dice.landing import SIZES, TARGET, Landings, exact_chance
from dicekit.course.code_the_dice.views.checker import workshop
from dicekit.widgets.learning.activity import Activity
from dicekit.widgets.panel import Act
from dicekit.widgets.session import session

GUESS = "how-close"


class LandingStrips(Activity[Landings]):
    template, kind = "./landing", Landings
    repeatable = ("run",)
    follows = ("estimate", GUESS)
    _last = 0  # the size that was just run

    def do_run(self, act: Act) -> None:
        if act.value in map(str, SIZES) and self.has_predicted(GUESS):
            with session().lock:
                is_own = workshop().is_passing("estimate")
                self.work.run(int(act.value), workshop().estimate if is_own else None)
            self._last = int(act.value)

    def is_done(self) -> bool:
        return SIZES[-1] in (*self.work.own, *self.work.ours)

    def context(self) -> dict[str, Any]:
        is_own = workshop().is_passing("estimate")
        dots = self.work.own if is_own else self.work.ours
        return {
            "guess": "" if self.has_predicted(GUESS) else GUESS,
            "is_own": is_own,
            "is_hidden": session().hides_code,
            "target": TARGET,
            "dots": {turns: dots.get(turns, []) for turns in SIZES},
            "last": self._last if dots.get(self._last) else 0,
            "draws": self.work.draws,
            "exact": float(exact_chance()) if SIZES[-1] in dots else None,
        }
