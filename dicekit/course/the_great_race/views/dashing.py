"""The dash for home: by hand, by the thousand, and counted."""

from typing import Any

from dicekit.course.shared.sailing import DIE, FJORD, HOME, fjord_track, roll_home
from dicekit.course.the_great_race import dash
from dicekit.course.the_great_race.dash import Dashes, ManyDashes, WaysHome
from dicekit.curriculum.pooling import pooled_chart
from dicekit.game.players import called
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

    def is_done(self) -> bool:
        return self.work.is_over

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
        wins = self.work.wins
        counts = {called(boat): wins.get(boat, 0) for boat in dash.BOATS}
        chart = pooled_chart(dash.EXPERIMENT, counts, is_young=True, shows_exact=False)
        said = dash.reading(wins) if wins else ""
        return {"many": dash.MANY, "chart": chart_html(chart), "said": said}


class FindingWaysHome(Activity[WaysHome]):
    template = "./ways"
    kind = WaysHome

    def do_test(self, act: Act) -> None:
        if act.value in ROLLS:
            self.work.test(*ROLLS[act.value])
            if self.work.is_right:
                self.move_on()

    def is_done(self) -> bool:
        return self.work.square is None

    def context(self) -> dict[str, Any]:
        square = self.work.square
        return {
            "ways": self.work,
            "square": square,
            "track": fjord_track({"Red": square or HOME}),
            "faces": DIE.faces,
            "found": {at: roll_home(at) if at in self.work.found else 0 for at in FJORD},
        }
