"""A whole game on one widget: first its set-up, then its controls, its panel and its footer."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Generic, TypeVar

from ipywidgets import Widget

from dicekit.chance.checks import listed, true_or_false
from dicekit.game import Game
from dicekit.game.players import MOST_PLAYERS
from dicekit.game.record import checked_seed
from dicekit.widgets.chances import Chances
from dicekit.widgets.footer import Footer
from dicekit.widgets.group import Group
from dicekit.widgets.roll_button import RollButton
from dicekit.widgets.seating import Seating, checked_seating, loaded_seating, saved_table
from dicekit.widgets.settings import Setting, dice_setting
from dicekit.widgets.setup import Exits, Play, Seat, Setup

G = TypeVar("G", bound=Game)


def is_under_way(game: Game | None) -> bool:
    """Whether it has begun and is not over, so that it would be missed."""
    return bool(game and game.last_roll and game.prompt)


class GameTable(Group, Generic[G]):
    """A subclass says how its game is made, shown and set."""

    kind: type[G]
    panel: Callable[[G], Widget]

    def __init__(
        self,
        players: Iterable[str] | None,
        seed: int | None,
        computers: Iterable[str],
        real_dice: bool,
        show_chances: bool,
    ) -> None:
        self._seed = checked_seed(seed)
        self._show_chances = true_or_false(show_chances, "show_chances")
        self.game: G | None = None
        self.on_change: Callable[[str], None] | None = None  # is given the save after each move
        names = () if players is None else listed(players, "The players", MOST_PLAYERS)
        game = self._new_game(list(names), self._seed, {}) if names else None
        if game:
            self._seating = checked_seating(game.players, computers, real_dice)
        else:
            # A learner alone can press Start at once.
            self._seating = Seating(("Blue",), true_or_false(real_dice, "real_dice"))
        super().__init__(_dom_classes=["dk", "dk-table"])
        if game:
            self._play(game, self._seating)
        else:
            self._set_up()

    def _new_game(self, players: list[str], seed: int, form: Mapping[str, str]) -> G:
        """A game with the settings of the form, or with the table's own if the form is empty."""
        raise NotImplementedError

    def _settings(self) -> list[Setting]:
        raise NotImplementedError

    def _adopt(self, game: G) -> None:
        """Take the settings of a game that is put on the table."""
        raise NotImplementedError

    def _play(self, game: G, seating: Seating) -> None:
        self._on_close.close()  # which lets go of the last game
        # Without its seed, the next game could repeat the dice of an earlier one.
        self.game, self._seating, self._seed = game, seating, game.seed
        self._adopt(game)
        game.watch(self._tell_change)  # first, so that a move is saved before it is shown
        self._on_close.callback(game.unwatch, self._tell_change)
        controls = RollButton(game, computers=seating.computers, real_dice=seating.real_dice)
        footer = Footer(game, seating, self._again, self._set_up)
        self._show(controls, self.panel(game), footer, Chances(game, self._wants_chances()))
        self._tell_change()

    def _tell_change(self, _: object = ()) -> None:
        if self.on_change and self.game:
            self.on_change(saved_table(self.game, self._seating))

    def _wants_chances(self) -> bool:
        """The switch stays as it was from one game to the next."""
        switches = (part.is_on for part in self.children if isinstance(part, Chances))
        return next(switches, self._show_chances)

    def _prepare(self, players: list[str], seating: Seating, form: Mapping[str, str]) -> Play:
        # Each game has new dice, yet a given seed makes the whole sitting repeatable.
        seed = self._seed if self.game is None else (self._seed + 1) % 2**128
        return partial(self._play, self._new_game(players, seed, form), seating)

    def _prepare_saved(self, save: str | bytes) -> Play:
        game = self.kind.from_json(save)
        return partial(self._play, game, loaded_seating(game, save))

    def _again(self) -> None:
        if self.game:
            self._prepare(list(self.game.players), self._seating, {})()

    def open_save(self, save: str | bytes) -> None:
        """Put a saved game in place of the one on show, without asking.

        Args:
            save: What `to_json` gave, or the contents of a file from "Save to a file".
        """
        self._prepare_saved(save)()

    def _set_up(self) -> None:
        players = self.game.players if self.game else ("Red", "Blue")
        seats = [Seat(name, name in self._seating.computers) for name in players]
        settings = [*self._settings(), dice_setting(self._seating.real_dice)]
        back = partial(self._play, self.game, self._seating) if self.game else None
        exits = Exits(self._prepare, self._prepare_saved, back, is_under_way(self.game))
        self._show_chances = self._wants_chances()
        self._show(Setup(self.kind.title, seats, settings, exits))
