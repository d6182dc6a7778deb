"""A fleet to move by hand, and chance spreading over the board."""

from typing import Any

from dicekit import boats
from dicekit.course.the_long_voyage import chains
from dicekit.plots import drawings
from dicekit.teaching import Verdict
from dicekit.teaching.pictures import Sea
from dicekit.widgets.learning.activity import Activity
from dicekit.widgets.markup import chart_html
from dicekit.widgets.panel import Act

STEPS = {-1: "1 back", 1: "Next turn", 5: "5 more", chains.LAST_TURN: f"To turn {chains.LAST_TURN}"}


class FleetChain(Activity[chains.SmallChain]):
    template = "./fleet"
    kind = chains.SmallChain
    _verdict: Verdict | None = None
    _replies = 0
    _shows_sums = False

    def is_done(self) -> bool:
        return self.work.is_over

    def do_check(self, act: Act) -> None:
        if not self.work.is_over:
            self._verdict, self._replies = self.work.check(act.fields), self._replies + 1
            if self._verdict.right:
                self._shows_sums = False
                self.move_on()

    def do_help(self, _: Act) -> None:
        self._shows_sums = True

    def _load(self) -> None:
        self._verdict, self._shows_sums = None, False
        super()._load()

    def context(self) -> dict[str, Any]:
        turns = range(min(self.work.turn, chains.TURNS_BY_HAND) + 1)
        return {
            "work": self.work,
            "fleets": [chains.fleet_after(turn) for turn in turns],
            "size": chains.FLEET,
            "turns": chains.TURNS_BY_HAND,
            "step": chains.step,
            "verdict": self._verdict,
            "replies": self._replies,
            "shows_sums": self._shows_sums,
        }


class SpreadMap(Activity[chains.Spread]):
    template = "./spread"
    kind = chains.Spread
    follows = ("likeliest",)
    repeatable = ("step",)

    def is_done(self) -> bool:
        return max(self.work.furthest, self.work.turn) >= chains.TURNS_TO_WATCH

    def do_step(self, act: Act) -> None:
        if act.value in map(str, STEPS):
            self.work.step(int(act.value))

    def do_restart(self, _: Act) -> None:
        self.work.start_from(self.work.start)

    def do_start(self, act: Act) -> None:
        if act.value in map(str, Sea(chains.BOARD).targets):
            self.work.start_from(int(act.value))

    def context(self) -> dict[str, Any]:
        work = self.work
        sea = Sea(chains.BOARD, {"Red": work.start})
        values = {"work": work, "steps": STEPS, "last": chains.LAST_TURN, "sea": sea}
        values["goal"] = chains.TURNS_TO_WATCH
        values["origin"] = f"square {sea.targets[work.start]}" if work.start else "the start"
        return values | (self._charts() if work.turn else {})

    def _charts(self) -> dict[str, Any]:
        work, chances, home_on = self.work, self.work.chances, self.work.home_on
        stragglers = work.stragglers
        title = "If it is still not home" if stragglers else "Where the boat may be"
        heat = drawings.board_heat_map(
            stragglers or chances, title=f"{title} after turn {work.turn}"
        )
        values = {"heat": chart_html(heat), "home": chances[chains.BOARD.home], "when": ""}
        values |= {"now": home_on[work.turn], "mean": None, "shows_stragglers": bool(stragglers)}
        if values["home"] and self.has_predicted("likeliest"):
            mean = boats.expected_turns(start=work.start)
            is_past = work.turn > mean
            chart = drawings.exact_chart(
                home_on, mean=is_past and mean, title="When the boat gets home", outcome="Turn"
            )
            values |= {"when": chart_html(chart), "mean": mean if is_past else None}
            values |= {"mode": chains.likeliest_turn(work.start)}
        return values
