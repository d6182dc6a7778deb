"""Two Movement dice race, and every turn of each voyage is laid out as a tile."""

from collections import Counter
from typing import Any

from dicekit.course.design_a_game.sea_trial import (
    FAST,
    LEVEL,
    NAMES,
    RACES,
    USUAL,
    SeaTrial,
    rivals,
)
from dicekit.language import tr
from dicekit.widgets.learning.activity import Activity
from dicekit.widgets.panel import Act

# Each result's style, and the mark that stands for it.
FLAGS = {
    USUAL: ("dg-won-U", tr("U", context="short for Usual")),
    FAST: ("dg-won-T", tr("T", context="short for Turbo")),
    LEVEL: ("", "="),
}


class Trial(Activity[SeaTrial]):
    template = "./sea_trial"
    kind = SeaTrial
    repeatable = ("race",)

    def is_done(self) -> bool:
        return self.work.is_over

    def do_race(self, _: Act) -> None:
        self.work.race()
        self.report("home-first", self.work.results)

    def context(self) -> dict[str, Any]:
        results = self.work.results
        return {
            "work": self.work,
            "rivals": rivals(),
            "names": NAMES,
            "results": results,
            "wins": Counter(results),
            "races": RACES,
            "flags": FLAGS,
        }
