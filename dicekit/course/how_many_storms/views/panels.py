"""Each panel has a picture to work on, and a piece of working beside it."""

from typing import Any

from dicekit.course.how_many_storms import binomial, logbook, naming, net, paths, storms
from dicekit.course.shared.views.steps import Stepping
from dicekit.widgets.panel import Act

LEAST_COLUMNS = 7  # a rarer number of storms adds columns of its own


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
        return {"work": self.work, "paths": paths}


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
        return {"work": self.work, "binomial": binomial, "storms": storms, "Buoy": paths.Buoy}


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
        return {"work": self.work, "net": net, "storms_in": storms.storms_in}
