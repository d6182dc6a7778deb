"""Setting a game up without code."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import count
from typing import Any

from dicekit.game.players import MOST_PLAYERS, called, name_key
from dicekit.game.save import LARGEST_SAVE
from dicekit.language import tr
from dicekit.plots.looks import COLOURS, looks
from dicekit.widgets.panel import Act, Panel
from dicekit.widgets.seating import Seating
from dicekit.widgets.settings import Setting

Play = Callable[[], None]  # puts a game that is ready on the table
STOCK_NAMES = (*map(str.title, COLOURS), *(f"Player {n}" for n in range(9, MOST_PLAYERS + 9)))


@dataclass
class Seat:
    name: str
    is_computer: bool = False


@dataclass(frozen=True)
class Exits:
    """The ways out of the form. `back` is None when there is no game to go back to.

    `start` and `open` only get a game ready, so a bad form or file is refused before any question.
    """

    start: Callable[[list[str], Seating, Mapping[str, str]], Play]
    open: Callable[[bytes], Play]
    back: Callable[[], None] | None
    is_game_under_way: bool


class Setup(Panel):
    template = "setup"
    scripts = (*Panel.scripts, "speech")
    repeatable = ("add",)

    def __init__(
        self, title: str, seats: list[Seat], settings: list[Setting], exits: Exits
    ) -> None:
        self._title, self._settings, self._exits = title, settings, exits
        self._keys = count()
        self._seats = {next(self._keys): seat for seat in seats}
        self._values = {setting.name: setting.value for setting in settings}
        super().__init__()

    def do_add(self, act: Act) -> None:
        self._note(act)
        if len(self._seats) >= MOST_PLAYERS:
            raise ValueError(tr("A game can have {most} players at most.", most=MOST_PLAYERS))
        taken = {name_key(seat.name) for seat in self._seats.values()}
        free = (name for name in STOCK_NAMES if name_key(name) not in taken)
        self._seats[next(self._keys)] = Seat(next(free))

    def do_remove(self, act: Act) -> None:
        self._note(act)
        self._seats = {key: seat for key, seat in self._seats.items() if str(key) != act.value}

    def do_note(self, act: Act) -> None:
        self._note(act)

    def do_start(self, act: Act) -> None:
        self._note(act)
        seats = self._seats.values()
        computers = tuple(seat.name.strip() for seat in seats if seat.is_computer)
        seating = Seating(computers, real_dice=self._values["dice"] == "real")
        self._leave(self._exits.start([seat.name for seat in seats], seating, self._values))

    def do_open(self, act: Act) -> None:
        self._leave(self._exits.open(act.file))

    def _leave(self, play: Play) -> None:
        self.ask_first(tr("the game you were playing"), play, when=self._exits.is_game_under_way)

    def do_back(self, _: Act) -> None:
        if self._exits.back:
            self._exits.back()

    def _note(self, act: Act) -> None:
        """Keep what was typed, so that it is still there after a refusal."""
        fields, stock = act.fields, {str(called(name)): name for name in STOCK_NAMES}
        for key, seat in self._seats.items():
            if f"name-{key}" in fields:
                typed = fields[f"name-{key}"]
                seat.name = stock.get(typed.strip(), typed)  # "Rojo" is stored as "Red"
                seat.is_computer = f"computer-{key}" in fields
        self._values = {name: fields.get(name, text) for name, text in self._values.items()}

    def _is_on_show(self, setting: Setting) -> bool:
        return setting.only_with is None or setting.only_with in self._values.items()

    def context(self) -> dict[str, Any]:
        return {
            "title": self._title,
            "seats": self._seats,
            "looks": looks([seat.name for seat in self._seats.values()]),
            "settings": [setting for setting in self._settings if self._is_on_show(setting)],
            "switches": {setting.only_with[0] for setting in self._settings if setting.only_with},
            "chosen": self._values,
            "can_go_back": self._exits.back is not None,
            "largest_save": LARGEST_SAVE,
        }
