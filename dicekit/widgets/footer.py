"""The buttons under a game: play again, play on, set up anew, save."""

from collections.abc import Callable
from typing import Any

from dicekit.game import Game
from dicekit.game.game import Events
from dicekit.language import in_english
from dicekit.widgets.game_view import view_of
from dicekit.widgets.panel import Act, GamePanel
from dicekit.widgets.seating import Seating, saved_table


class Footer(GamePanel):
    template = "footer"
    scripts = (*GamePanel.scripts, "present")

    def __init__(
        self, game: Game, seating: Seating, again: Callable[[], None], set_up: Callable[[], None]
    ) -> None:
        self._game, self._seating, self._again, self._set_up = game, seating, again, set_up
        self._was_over = game.prompt is None
        super().__init__(game)

    def follow(self, _: Events) -> None:
        if self._was_over != (self._game.prompt is None):  # nothing else here changes with a move
            self._was_over = not self._was_over
            self.move_on()

    def do_again(self, _: Act) -> None:
        self._again()

    def do_play_on(self, _: Act) -> None:
        if sequel := view_of(self._game).sequel():
            play_on = sequel[1]
            play_on()

    def do_set_up(self, _: Act) -> None:
        self._set_up()

    def do_save(self, _: Act) -> None:
        name = in_english(self._game.title).lower().replace(" ", "-")
        self.download(f"{name}.json", saved_table(self._game, self._seating).encode())

    def context(self) -> dict[str, Any]:
        is_over = self._game.prompt is None
        return {"is_over": is_over, "sequel": is_over and view_of(self._game).sequel()}
