"""Each panel has a picture to work on, and a piece of working beside it."""

from typing import Any

from dicekit.course.how_many_storms import binomial, logbook, naming, net, paths, storms, words
from dicekit.course.shared.views.steps import Stepping
from dicekit.language import commas, sentences, tr, trn
from dicekit.widgets.panel import Act

LEAST_COLUMNS = 7  # a rarer number of storms adds columns of its own


def _moorings_described(work: logbook.Logbook) -> str:
    columns = (
        tr("X = {storms}: {voyages}.", storms=number, voyages=voyages)
        for number, voyages in work.counts.items()
    )
    return sentences(tr("Voyages for each number of storms."), *columns)


def _triangle_described(work: paths.Paths) -> str:
    def row(turns: int) -> str:
        buoys = (paths.Buoy(turns, number) for number in range(turns + 1))
        counts = (buoy.paths if work.is_counted(buoy) else tr("unknown") for buoy in buoys)
        return tr("Paths after turn {turn}: {counts}.", turn=turns, counts=commas(counts))

    rows = () if work.is_hunting else range(1, paths.SUMS[-1].turns + 1)
    return sentences(
        tr(
            "A triangle of buoys, with a row for each turn. A clear turn goes left, and a storm "
            "goes right."
        ),
        *map(row, rows),
    )


def _bars_described(work: binomial.Binomial) -> str:
    def bar(number: int) -> str:
        routes = paths.Buoy(binomial.SHORT, number).paths
        if work.slices(number) < routes:
            return trn(
                "X = {storms} has {n} path.", "X = {storms} has {n} paths.", routes, storms=number
            )
        chance = words.over(routes * binomial.ways_of_a_path(number), binomial.ROLLS)
        return trn(
            "X = {storms} has {n} path, and chance {chance}.",
            "X = {storms} has {n} paths, and chance {chance}.",
            routes,
            storms=number,
            chance=chance,
        )

    heading = tr(
        "The paths of {turns}. A storm has chance {chance}.",
        turns=words.n_turns(binomial.SHORT),
        chance=storms.STORM,
    )
    return sentences(heading, *map(bar, range(binomial.SHORT + 1)))


class OwnVoyages(Stepping[logbook.Logbook]):
    template, kind = "./logbook", logbook.Logbook
    repeatable = ("sail",)

    def do_sail(self, act: Act) -> None:
        if act.value in map(str, logbook.BATCHES) and not self.work.is_full:
            self.work.sail(int(act.value))
            self.report("storms", self.work.storms)
            self.after(self.work.is_full)

    def context(self) -> dict[str, Any]:
        return {
            "work": self.work,
            "logbook": logbook,
            "described": _moorings_described(self.work),
            "turns": storms.TURNS,
            "columns": range(max(LEAST_COLUMNS, max(self.work.storms, default=0) + 1)),
        }


class PathFinder(Stepping[paths.Paths]):
    template, kind = "./paths", paths.Paths
    repeatable = ("steer", "back")

    def do_steer(self, act: Act) -> None:
        if act.value in ("0", "1"):
            self.work.steer(int(act.value))

    def do_back(self, _: Act) -> None:
        self.work.go_back()

    def do_all(self, _: Act) -> None:
        hunt = self.work.hunt
        self.work.claim_all()
        self.after(self.work.hunt != hunt)

    def do_show(self, _: Act) -> None:
        self.work.show_one()

    def context(self) -> dict[str, Any]:
        return {
            "work": self.work,
            "paths": paths,
            "words": words,
            "described": _triangle_described(self.work),
        }


class StormNamer(Stepping[naming.Naming]):
    template, kind = "./names", naming.Naming

    def do_place(self, act: Act) -> None:
        if act.value in map(str, range(naming.SLOTS)) and not self.work.is_placed:
            self.work.place(int(act.value))
            self.after(self.work.is_placed)

    def context(self) -> dict[str, Any]:
        return {"work": self.work, "naming": naming}


class BarBuilder(Stepping[binomial.Binomial]):
    template, kind = "./binomial", binomial.Binomial

    def context(self) -> dict[str, Any]:
        return {
            "work": self.work,
            "binomial": binomial,
            "storms": storms,
            "Buoy": paths.Buoy,
            "described": _bars_described(self.work),
        }


class NetCaster(Stepping[net.Net]):
    template, kind = "./net", net.Net
    repeatable = ("widen",)

    def do_widen(self, act: Act) -> None:
        if act.value in ("-1", "1"):
            self.work.widen(int(act.value))

    def do_haul(self, _: Act) -> None:
        cast = self.work.cast
        self.work.haul()
        self.after(self.work.cast != cast)

    def context(self) -> dict[str, Any]:
        return {"work": self.work, "net": net, "storms_in": storms.storms_in, "words": words}
