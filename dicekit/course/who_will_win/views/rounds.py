"""A round, the square of all rounds, the end of a match, and its tree."""

from statistics import fmean
from typing import Any

from dicekit.boston import turns
from dicekit.course.shared.views.steps import Stepping
from dicekit.course.who_will_win import rounds, tie, tree
from dicekit.plots.looks import looks_by_name
from dicekit.widgets.learning.activity import Activity
from dicekit.widgets.panel import Act

SHARED = {"rounds": rounds, "turns": turns, "looks": looks_by_name(rounds.PLAYERS)}


class OneRound(Activity[rounds.Round]):
    template, kind = "./round", rounds.Round
    repeatable = ("play",)

    def do_play(self, _: Act) -> None:
        self.work.play()

    def context(self) -> dict[str, Any]:
        return SHARED | {"work": self.work}


class EndingsLab(Activity[rounds.Endings]):
    template, kind = "./endings", rounds.Endings
    repeatable = ("play",)

    def do_play(self, _: Act) -> None:
        self.work.play()
        self.report("winners", self.work.won)

    def do_hurry(self, _: Act) -> None:
        if self.work.may_hurry:
            self.work.play_the_rest()
            self.report("winners", self.work.won)

    def is_done(self) -> bool:
        return self.work.is_full

    def context(self) -> dict[str, Any]:
        return SHARED | {"work": self.work}


class SquareLab(Activity[tie.Drops]):
    template, kind = "./square", tie.Drops
    repeatable = ("scatter",)

    def do_scatter(self, _: Act) -> None:
        self.work.scatter()

    def is_done(self) -> bool:
        return self.work.rounds >= tie.ENOUGH

    def context(self) -> dict[str, Any]:
        return {"work": self.work, "tie": tie, "strips": tie.strips()}


class TieLab(Stepping[tie.TieSquare]):
    template, kind = "./tie", tie.TieSquare
    repeatable = ("scatter",)

    def do_scatter(self, _: Act) -> None:
        self.work.scatter()
        # A look back waits for the plain square, and a notebook may show only this one.
        square = self.place.beside("square")
        square.save(square.load(tie.Drops))

    def context(self) -> dict[str, Any]:
        return {"work": self.work, "tie": tie, "strips": tie.strips()}


class TreeLab(Stepping[tree.MatchTree]):
    template, kind = "./tree", tree.MatchTree

    def context(self) -> dict[str, Any]:
        branches = tree.branches()
        ends = [path for path, branch in branches.items() if branch.winner]
        rows = {
            path: fmean(row for row, end in enumerate(ends) if end[: len(path)] == path)
            for path in branches
        }
        asked = next((path for path, _ in tree.BLANKS[self.work.step :]), ())
        return {"work": self.work, "branches": branches, "rows": rows, "asked": asked}
