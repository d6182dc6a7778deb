"""Play-testing the learner's board: a race against the computer, and fleets of lone boats."""

from contextlib import suppress
from typing import Any

from ipywidgets import Widget

from dicekit.boats import Board, Race
from dicekit.course.design_a_game.draft import DIE_NAMES
from dicekit.course.design_a_game.figures import figures_of
from dicekit.course.design_a_game.play_test import FLEETS, MOST_TESTS, FleetTests, band_chances
from dicekit.course.design_a_game.views.designer import DESIGNER, workshop_beside
from dicekit.curriculum.place import Place
from dicekit.language import tr
from dicekit.plots import drawings
from dicekit.teaching.work import Work
from dicekit.widgets.game_table import is_under_way
from dicekit.widgets.games import BoatsGame
from dicekit.widgets.learning.activity import Activity
from dicekit.widgets.learning.stage import SavedGame, kept_table
from dicekit.widgets.markup import chart_html
from dicekit.widgets.panel import Act, Panel
from dicekit.widgets.seating import Seating, saved_table

RACE = "race"


class NoRace(Panel):
    """It keeps the race's step in place, so that later steps keep their numbers."""

    template = "./no_race"

    def context(self) -> dict[str, Any]:
        return {}


def race_table(place: Place) -> list[Widget]:
    return kept_table(BoatsGame, place) if place.load(SavedGame).save else [NoRace()]


class Launcher(Activity[Work]):
    """A race keeps the board that it began on, whatever is done in the designer meanwhile."""

    template = "./launch"
    kind = Work
    follows = (DESIGNER, RACE)

    def is_done(self) -> bool:
        return self._race() is not None

    def do_launch(self, _: Act) -> None:
        race = self._race()
        if not race or race.board != self._board():  # A double click must not end its own race.
            self.ask_first(tr("your race"), self._launch, when=is_under_way(race))

    def _launch(self) -> None:
        place = self.place.beside(RACE)
        seed = place.load(SavedGame).next_luck().getrandbits(48)
        race = Race(["Red", "Blue"], self._board(), seed=seed)
        place.save(SavedGame(seed, save=saved_table(race, Seating(("Blue",)))))

    def _board(self) -> Board:
        return workshop_beside(self.place).playable().board

    def _race(self) -> Race | None:
        with suppress(ValueError):
            return Race.from_json(self.place.beside(RACE).load(SavedGame).save)
        return None

    def context(self) -> dict[str, Any]:
        race, is_current = self._race(), False
        launched = race.board if race else None
        draft = workshop_beside(self.place).draft
        with suppress(ValueError):  # an impossible design
            is_current = launched == draft.board()
        values = {"launched": launched, "is_current": is_current}
        return values | {"draft": draft, "die_names": DIE_NAMES}


class Fleets(Activity[FleetTests]):
    template = "./fleets"
    kind = FleetTests
    follows = (DESIGNER,)
    repeatable = ("sail",)

    def is_done(self) -> bool:
        return all(fleet in self.work.means for fleet in FLEETS)

    def do_sail(self, act: Act) -> None:
        if act.value in map(str, FLEETS):
            workshop = workshop_beside(self.place)
            workshop.playable()
            self.work.sail(workshop.draft, int(act.value))

    def context(self) -> dict[str, Any]:
        work, draft = self.work, workshop_beside(self.place).draft
        values = {"work": work, "fleets": FLEETS, "most_tests": MOST_TESTS, "exact": None}
        if work.draft != draft:
            return values
        figures = figures_of(draft)
        chances = band_chances(figures)
        counts = dict(zip(chances, work.counts, strict=True))
        chart = drawings.observed_chart(
            counts, chances, title=tr("Your last test"), outcome=tr("Turns")
        )
        return values | {"exact": figures.mean, "chart": chart_html(chart)}
