"""An island, the fjord, and scales that weigh a guess at a mean wait."""

from typing import Any

from dicekit.course.the_long_voyage import waits
from dicekit.language import tr
from dicekit.plots.looks import looks_by_name
from dicekit.widgets.learning.activity import Activity
from dicekit.widgets.panel import Act

NUDGES = {"−1": -2, "−½": -1, "+½": 1, "+1": 2}
LOOKS = looks_by_name(["Red", "Blue"])


class IslandWait(Activity[waits.Island]):
    template = "./island"
    kind = waits.Island
    repeatable = ("throw",)

    def is_done(self) -> bool:
        return len(self.work.waits) >= waits.ESCAPES

    def do_throw(self, _: Act) -> None:
        self.work.throw()
        if self.work.is_free:
            self.report("escapes", map(waits.wait_name, self.work.waits))

    def context(self) -> dict[str, Any]:
        names = [waits.wait_name(wait) for wait in self.work.waits]
        piles = {name: names.count(name) for name in waits.WAITS}
        return {"work": self.work, "goal": waits.ESCAPES, "piles": piles, "look": LOOKS["Red"]}


class FjordRace(Activity[waits.Fjord]):
    template = "./fjord"
    kind = waits.Fjord
    follows = ("near-or-far",)
    repeatable = ("roll", "many")

    def is_done(self) -> bool:
        return all(lane.turns_of_many for lane in self.work.lanes)

    def do_roll(self, _: Act) -> None:
        races = self.work.races
        self.work.roll()
        if self.work.races != races:
            self.move_on()

    def do_many(self, _: Act) -> None:
        self.work.race_many()

    def context(self) -> dict[str, Any]:
        to_come = [""] * waits.RACES_BY_HAND
        columns = ([*lane.trips, *to_come][: waits.RACES_BY_HAND] for lane in self.work.lanes)
        trips = zip(*columns, strict=True)
        return {
            "work": self.work,
            "rows": [[tr("Try {number}", number=n), *turns] for n, turns in enumerate(trips, 1)],
            "looks": LOOKS,
            "squares": range(waits.FAR, waits.NEAR + 1),
            "faces": waits.MOVEMENT.faces,
            "gets_home": waits.gets_home,
            "goal": waits.RACES_BY_HAND,
            "many": waits.MANY,
            "has_predicted": self.has_predicted("near-or-far"),
        }


class Scales(Activity[waits.Balance]):
    template = "./scales"
    kind = waits.Balance
    repeatable = ("nudge",)

    def is_done(self) -> bool:
        return self.work.solved >= waits.PUZZLES_TO_SOLVE

    def do_nudge(self, act: Act) -> None:
        self.work.nudge(NUDGES.get(act.value, 0))

    def do_next(self, _: Act) -> None:
        self.work.go_on()

    def context(self) -> dict[str, Any]:
        lean = float(self.work.implied - self.work.guess)
        # Even a small difference has to be plain to see.
        drop = lean and min(10 + 22 * abs(lean), 30) * lean / abs(lean)
        return {"work": self.work, "puzzles": waits.puzzles(), "nudges": NUDGES, "drop": drop}
