"""A fleet to move by hand, and chance spreading over the board."""

from collections.abc import Mapping
from functools import reduce
from itertools import starmap
from typing import Any

from dicekit import boats
from dicekit.course.the_long_voyage import chains
from dicekit.language import commas, sentences, tr, trn
from dicekit.plots import drawings
from dicekit.teaching import Verdict
from dicekit.teaching.pictures import Sea
from dicekit.widgets.learning.activity import Activity
from dicekit.widgets.markup import chart_html
from dicekit.widgets.panel import Act

STEPS = {
    -1: tr("1 back"),
    1: tr("Next turn"),
    5: tr("5 more"),
    chains.LAST_TURN: tr("To turn {turn}", turn=chains.LAST_TURN),
}


def _described(place: str, count: int) -> str:
    """A place and its arrows, for someone who cannot see the diagram."""
    arrows = (
        tr("{share} to {place}", share=chance, place=chains.PLACE_NAMES[to])
        for to, chance in chains.step(place).items()
    )
    return trn(
        "{place} has {n} boat, and sends {arrows}.",
        "{place} has {n} boats, and sends {arrows}.",
        count,
        place=chains.PLACE_NAMES[place],
        arrows=commas(arrows),
    )


def _sum_for(place: str, fleet: Mapping[str, int]) -> str:
    terms = (
        tr(
            "{share} × {boats} from {place}",
            share=share,
            boats=count,
            place=chains.PLACE_NAMES[origin],
        )
        for origin, count in fleet.items()
        if (share := chains.step(origin)[place])
    )
    total = reduce(
        lambda first, second: tr("{first} + {second}", first=first, second=second), terms
    )
    return tr("{place}: {words}", place=chains.PLACE_NAMES[place], words=total)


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
        fleets = [chains.fleet_after(turn) for turn in turns]
        return {
            "work": self.work,
            "fleets": fleets,
            "names": chains.PLACE_NAMES,
            "described": sentences(*starmap(_described, fleets[-1].items())),
            "sums": [_sum_for(place, fleets[-1]) for place in chains.PLACES if self._shows_sums],
            "size": chains.FLEET,
            "turns": chains.TURNS_BY_HAND,
            "step": chains.step,
            "verdict": self._verdict,
            "replies": self._replies,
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
        return values | (self._charts() if work.turn else {})

    def _charts(self) -> dict[str, Any]:
        work, chances, home_on = self.work, self.work.chances, self.work.home_on
        stragglers = work.stragglers
        title = (
            tr("If it is still not home after turn {turn}", turn=work.turn)
            if stragglers
            else tr("Where the boat may be after turn {turn}", turn=work.turn)
        )
        heat = drawings.board_heat_map(stragglers or chances, title=title)
        values = {"heat": chart_html(heat), "home": chances[chains.BOARD.home], "when": ""}
        values |= {"now": home_on[work.turn], "mean": None, "shows_stragglers": bool(stragglers)}
        if values["home"] and self.has_predicted("likeliest"):
            mean = boats.expected_turns(start=work.start)
            is_past = work.turn > mean
            chart = drawings.exact_chart(
                home_on,
                mean=is_past and mean,
                title=tr("When the boat gets home"),
                outcome=tr("Turn"),
            )
            values |= {"when": chart_html(chart), "mean": mean if is_past else None}
            values |= {"mode": chains.likeliest_turn(work.start)}
        return values
