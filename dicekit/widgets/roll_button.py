"""The controls of a game: the Roll button, the dice, and any choice that is due."""

from collections.abc import Callable, Iterable
from functools import partial

from ipywidgets import Box, Button

from dicekit.boats import Race
from dicekit.boats.events import Gloated
from dicekit.boston import Match
from dicekit.chance.checks import shown
from dicekit.game.game import Events
from dicekit.game.prompt import Rolled
from dicekit.widgets.group import Group
from dicekit.widgets.pad import Pad
from dicekit.widgets.seating import checked_seating
from dicekit.widgets.tray import Tray

CHOICES = {"share": "Share", "high": "High wins", "low": "Low wins"}


class RollButton(Group):
    """Everything needed to play `game`. The computer plays for the names in `computers`."""

    def __init__(
        self, game: Match | Race, *, computers: Iterable[str] = (), real_dice: bool = False
    ) -> None:
        if not isinstance(game, Match | Race):
            raise ValueError(f"RollButton needs a boston.Match or a boats.Race, not {shown(game)}.")
        self._computers = checked_seating(game.players, computers, real_dice).computers
        self.game = game
        self._tray = Tray(game, self._computers, real_dice)
        self._pad = Pad(game, self._computers) if real_dice else None
        self._roll = self._button("Roll", self._on_roll, "dk-roll", "dk-home")
        self._choices = {
            option: self._button(label, partial(game.choose, option), "dk-choice")
            for option, label in CHOICES.items()
            if isinstance(game, Race)
        }
        self._gloat = self._button("Gloat", self._on_gloat, "dk-gloat") if self._choices else None
        self._undo = self._button("Undo", self._on_undo, "dk-undo") if real_dice else None
        extras = [*self._choices.values(), *filter(None, (self._gloat, self._undo))]
        parts = (self._tray, self._pad, self._roll, Box(extras, _dom_classes=["dk-extras"]))
        super().__init__(list(filter(None, parts)), _dom_classes=["dk", "dk-controls"])
        self._follow(())
        game.watch(self._follow)

    def _button(self, label: str, action: Callable[[], object], *classes: str) -> Button:
        def on_click(button: Button) -> None:
            # A fast click can arrive after its button was taken away.
            if not button.disabled:
                with self._tray.explaining():
                    action()

        button = Button(description=label, _dom_classes=classes)
        button.on_click(on_click)
        return button

    def _on_roll(self) -> None:
        if self._pad and self.game.player not in self._computers:
            self.game.roll(*self._pad.faces())
        else:
            self.game.roll()

    def _on_gloat(self) -> None:
        if isinstance(self.game, Race) and (player := self._gloater()):
            self.game.gloat(player)

    def _on_undo(self) -> None:
        self.game.undo()
        if self._tray.computer_is_due:  # it would only choose the same again
            self.game.undo()

    def _gloater(self) -> str | None:
        """Who the Gloat button is for. It rests after a gloat, so a double click is one gloat."""
        game = self.game
        if not isinstance(game, Race) or any(isinstance(e, Gloated) for e in game.last_events):
            return None
        return next((name for name in game.may_gloat[::-1] if name not in self._computers), None)

    def _follow(self, _: Events) -> None:
        prompt = None if self._tray.computer_is_due else self.game.prompt
        self._roll.disabled = not (prompt and prompt.dice)
        for option, button in self._choices.items():
            button.disabled = not (prompt and option in prompt.options)
        if self._gloat:
            gloater = self._gloater()
            self._gloat.description = f"Gloat, {gloater}!" if gloater else "Gloat"
            self._gloat.disabled = not gloater
        if self._undo:
            is_computer = self.game.player in self._computers
            self._roll.description = "Roll for the computer" if is_computer else "Roll these"
            # Undoing the game's own dice would let a player see a duel's rolls before calling it.
            typed_in = any(isinstance(e, Rolled) and e.real for e in self.game.last_roll)
            self._undo.disabled = not typed_in

    def close(self) -> None:
        if hasattr(self, "game"):  # refused arguments leave a widget half made
            self.game.unwatch(self._follow)
        super().close()
