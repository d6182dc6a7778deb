"""The controls of a game: the Roll button, the dice, and any choice that is due."""

from collections.abc import Iterable
from functools import partial

from ipywidgets import Box, Button

from dicekit.chance.checks import shown
from dicekit.game import Game
from dicekit.game.game import Events
from dicekit.language import tr
from dicekit.widgets.game_view import Action, view_of
from dicekit.widgets.group import Group, close_parts
from dicekit.widgets.pacing import check_pace
from dicekit.widgets.pad import Pad
from dicekit.widgets.seating import checked_seating
from dicekit.widgets.tray import Tray


class RollButton(Group):
    """The controls of a game: the Roll button, the dice, a sentence and any choice that is due.

    Clicks make moves in `game`, and the controls also follow moves that are made in code.

    Args:
        game: A `boston.Match`, a `boats.Race`, or any `Game` of your own.
        computers: The names of the players whom the computer plays for.
        real_dice: With True, players roll real dice and tap in the faces, and can undo a slip.
    """

    def __init__(
        self, game: Game, *, computers: Iterable[str] = (), real_dice: bool = False
    ) -> None:
        if not isinstance(game, Game):
            raise ValueError(
                "RollButton needs a boston.Match, a boats.Race or a Game of your own, "
                f"not {shown(game)}."
            )
        self._computers = checked_seating(game.players, computers, real_dice).computers
        self.game, self._view = game, view_of(game)
        self._tray = Tray(self._view, self._computers, real_dice, partial(self._follow, ()))
        self._pad = Pad(self._view, self._computers) if real_dice else None
        self._roll = self._button(tr("Roll"), self._on_roll, "dk-roll", "dk-home")
        self._choices: dict[str, Button] = {}
        aside = self._view.aside(self._computers)
        self._aside = self._button(aside[0], self._on_aside, "dk-aside") if aside else None
        self._undo = self._button(tr("Undo"), self._on_undo, "dk-undo") if real_dice else None
        self._extras = Box([*filter(None, (self._aside, self._undo))], _dom_classes=["dk-extras"])
        self._follow(())
        parts = (self._tray, self._pad, self._roll, self._extras)
        super().__init__(list(filter(None, parts)), _dom_classes=["dk", "dk-controls"])
        game.watch(self._follow)
        self._on_close.callback(game.unwatch, self._follow)

    def _button(self, label: str, action: Action, *classes: str) -> Button:
        def on_click(button: Button) -> None:
            # A fast click can arrive after its button was taken away.
            if not button.disabled:
                with self._tray.explaining():
                    check_pace(self)
                    action()

        button = Button(description=str(label), _dom_classes=classes)
        button.on_click(on_click)
        return button

    def _on_roll(self) -> None:
        if choice := self._view.tapped_choice():
            if action := choice[1]:
                action()
        elif self._pad and self.game.player not in self._computers:
            self.game.roll(*self._pad.faces())
        else:
            self.game.roll()

    def _on_aside(self) -> None:
        if (aside := self._view.aside(self._computers)) and (action := aside[1]):
            action()

    def _on_undo(self) -> None:
        self.game.undo()
        while self._tray.computer_is_due:  # it would only choose the same again
            self.game.undo()

    def _lay_out_choices(self) -> None:
        """The buttons stay until other options are due, so that little moves under a finger."""
        labels, old = self._view.choices(), self._choices
        if not labels or list(labels) == list(old):
            return
        self._choices = {
            option: self._button(label, partial(self.game.choose, option), "dk-choice")
            for option, label in labels.items()
        }
        self._extras.children = (*self._choices.values(), *self._extras.children[len(old) :])
        for button in old.values():
            button.disabled = True
            close_parts(button)
            button.close()

    def _roll_label(self) -> str:
        if not self._pad:
            return tr("Roll")
        return (
            tr("Roll for the computer") if self.game.player in self._computers else tr("Roll these")
        )

    def _follow(self, _: Events) -> None:
        prompt = None if self._tray.computer_is_due else self.game.prompt
        if self._tray.takes_taps and (choice := self._view.tapped_choice()):
            self._roll.description, self._roll.disabled = choice[0], choice[1] is None
        else:
            self._roll.description = self._roll_label()
            self._roll.disabled = not prompt or bool(prompt.options)
        self._lay_out_choices()
        for option, button in self._choices.items():
            button.disabled = not (prompt and option in prompt.options)
        if self._aside and (aside := self._view.aside(self._computers)):
            self._aside.description, self._aside.disabled = aside[0], aside[1] is None
        if self._undo:
            # Undoing the game's own dice would let a player see a duel's rolls before calling it.
            rolled = self._view.rolled
            self._undo.disabled = not (rolled and rolled.real)
