"""A part of a lesson that is several widgets, such as a whole game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from ipywidgets import Widget

from dicekit.curriculum.place import Place
from dicekit.teaching.work import Work
from dicekit.widgets.game_table import GameTable
from dicekit.widgets.group import Group
from dicekit.widgets.learning.activity import UNREADABLE, Words, name_part


class Stage(Group):
    """`build` makes the widgets from what is saved. It is called again when that is replaced."""

    def __init__(self, build: Callable[[Place], Sequence[Widget]], place: Place) -> None:
        self._build, self.place = build, place
        super().__init__(list(build(place)), _dom_classes=["dk", "dk-stage"])
        name_part(self, place.name)
        self._entry = self._own()
        place.watch(self._follow)
        self._on_close.callback(place.unwatch)

    def _own(self) -> object:
        progress = self.place.desk.progress
        return progress, progress.entries.get(self.place.key)

    def _follow(self) -> None:
        if self._own() != self._entry:
            self._show(*self._build(self.place))
            self._entry = self._own()


@dataclass
class SavedGame(Work):
    save: str = ""


def kept_game(make: Callable[..., GameTable[Any]]) -> Callable[[Place], Stage]:
    """A whole game that is saved after every move. `make` is called with a `seed`."""
    return partial(Stage, partial(kept_table, make))


def kept_table(make: Callable[..., GameTable[Any]], place: Place) -> list[Widget]:
    saved = place.load(SavedGame)
    table, notes = make(seed=saved.seed), []
    try:
        if saved.save:
            table.open_save(saved.save)
    except ValueError:
        notes.append(Words(UNREADABLE))
    table.on_change = lambda save: place.save(SavedGame(saved.seed, save=save))
    return [*notes, table]
