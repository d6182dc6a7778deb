"""The tally, the chart that is built from it, and the rematches. Each leads on to the next."""

from typing import Any

from dicekit.course.shared.views.steps import Stepped
from dicekit.course.shared.words import named
from dicekit.course.tournament import cup, rounds
from dicekit.language import tr, trn
from dicekit.plots import drawings
from dicekit.widgets.markup import chart_html
from dicekit.widgets.panel import Act


class TallyPanel(Stepped[rounds.OwnRounds]):
    template = "./tally"
    kind = rounds.OwnRounds

    def do_roll(self, _: Act) -> None:
        self.after(self.work.roll())

    def do_mark(self, act: Act) -> None:
        row, _, stroke = act.value.partition(" ")
        if self.work.mark(row, stroke):
            self.report("rounds", {rounds.ROWS[row]: n for row, n in self.work.counts.items()})
            self.move_on()

    def do_check(self, act: Act) -> None:
        self.after(self.work.count(act.typed))

    def is_done(self) -> bool:
        return self.work.job == "over"

    def context(self) -> dict[str, Any]:
        return {"work": self.work, "job": self.work.job, "rounds": rounds}


class CupPanel(Stepped[cup.Cup]):
    template = "./cup"
    kind = cup.Cup
    follows = ("tally",)
    repeatable = ("nudge",)

    @property
    def _own(self) -> rounds.OwnRounds:
        return self.place.beside("tally").load(rounds.OwnRounds)

    def do_gather(self, _: Act) -> None:
        if self._own.is_counted:
            self.after(self.work.gather(self._own.counts["won"]))

    def do_nudge(self, act: Act) -> None:
        name, _, by = act.value.partition(" ")
        self.work.nudge(name, by)

    def do_check_bar(self, _: Act) -> None:
        self.after(self.work.check_bar())

    def do_crown(self, act: Act) -> None:
        self.after(self.work.crown(act.value))

    def do_check(self, act: Act) -> None:
        self.after(self.work.compare(act.typed))

    def is_done(self) -> bool:
        return self.work.job == "over"

    def context(self) -> dict[str, Any]:
        return {
            "work": self.work,
            "job": self.work.job,
            "cup": cup,
            "named": named,
            "is_due": self._own.is_counted,
        }


class RematchPanel(Stepped[cup.Rematches]):
    template = "./rematches"
    kind = cup.Rematches
    follows = ("cup", "champion-again")
    repeatable = ("play", "play_many")

    @property
    def _first(self) -> str:
        """The first champion."""
        return self.place.beside("cup").load(cup.Cup).champion

    @property
    def _is_due(self) -> bool:
        return self._first in cup.PLAYERS and self.has_predicted("champion-again")

    def do_play(self, _: Act) -> None:
        if self._is_due:
            self.after(self.work.play_one(self._first))

    def do_play_many(self, _: Act) -> None:
        if self._is_due:
            self.work.play_many(self._first)

    def is_done(self) -> bool:
        return self.work.played > cup.REMATCHES

    def context(self) -> dict[str, Any]:
        work, chart = self.work, None
        if self.is_done():
            title = trn("Cups won in {n} tournament", "Cups won in {n} tournaments", work.played)
            cups = {named(name): won for name, won in work.cups.items()}
            chart = chart_html(
                drawings.count_chart(cups, title=title, outcome=tr("Player"), unit=tr("Cups"))
            )
        wins = work.wins or self.place.beside("cup").load(cup.Cup).bars
        values = {"work": work, "cup": cup, "named": named, "chart": chart, "wins": wins}
        return values | {"first": self._first, "is_due": self._is_due}
