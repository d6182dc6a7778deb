"""The dash for home: by hand, by the thousand, and counted."""

from typing import Any

from dicekit.course.shared.sailing import DIE, FJORD, fjord_track, roll_home
from dicekit.course.the_great_race import dash
from dicekit.course.the_great_race.dash import Dashes, ManyDashes, WaysHome
from dicekit.curriculum.pooling import pooled_chart
from dicekit.plots.looks import looks_by_name
from dicekit.widgets.learning.activity import Activity
from dicekit.widgets.markup import chart_html
from dicekit.widgets.panel import Act

ROLLS = {f"{square}-{face}": (square, face) for square in FJORD for face in DIE.faces}


class Dash(Activity[Dashes]):
    template = "./dash"
    kind = Dashes

    def do_roll(self, _: Act) -> None:
        self.work.roll()
        self._note_a_win()

    def do_finish(self, _: Act) -> None:
        self.work.finish_race()
        self._note_a_win()

    def _note_a_win(self) -> None:
        if self.work.is_won:
            self.report("dashes", self.work.winners)
            self.move_on()

    def context(self) -> dict[str, Any]:
        return {
            "dash": self.work,
            "track": fjord_track(self.work.boats),
            "looks": looks_by_name(dash.BOATS),
            "size": dash.SIZE,
        }


class ManyRaces(Activity[ManyDashes]):
    template = "./many"
    kind = ManyDashes
    repeatable = ("race",)

    def do_race(self, _: Act) -> None:
        self.work.race()

    def context(self) -> dict[str, Any]:
        wins, experiment = self.work.wins, dash.EXPERIMENT
        if not wins:
            return {"many": dash.MANY, "chart": "", "said": ""}
        chart = pooled_chart(experiment, wins, is_young=True, shows_exact=False)
        return {"many": dash.MANY, "chart": chart_html(chart), "said": dash.reading(wins)}


class WaysHomeGrid(Activity[WaysHome]):
    template = "./ways"
    kind = WaysHome

    def do_test(self, act: Act) -> None:
        if act.value in ROLLS:
            self.work.test(*ROLLS[act.value])

    def context(self) -> dict[str, Any]:
        found = {square: roll_home(square) for square in self.work.found}
        return {
            "ways": self.work,
            "track": fjord_track({}),
            "squares": FJORD,
            "faces": DIE.faces,
            "found": found,
        }
