"""The dice tray: whose turn it is, the dice just thrown, and the sentence that tells of them."""

from collections.abc import Callable, Collection
from typing import Any

from dicekit.game.game import Events
from dicekit.game.prompt import Rolled
from dicekit.plots.looks import looks_by_name
from dicekit.widgets.game_view import GameView
from dicekit.widgets.panel import Act, GamePanel


class Tray(GamePanel):
    template = "tray"

    def __init__(
        self,
        view: GameView[Any],
        computers: Collection[str],
        real_dice: bool,
        on_tap: Callable[[], None],
    ) -> None:
        self._view, self._game = view, view.game
        self._computers, self._real_dice = computers, real_dice
        self._looks = looks_by_name(view.game.players)
        self._throws, self._on_tap = 0, on_tap
        super().__init__(view.game)

    @property
    def computer_is_due(self) -> bool:
        """With real dice the computer waits to be told to roll, so a slip can still be undone."""
        prompt = self._game.prompt
        if prompt is None or prompt.player not in self._computers:
            return False
        return bool(prompt.options) or not self._real_dice

    @property
    def takes_taps(self) -> bool:
        return not self.computer_is_due and self._view.tapped_choice() is not None

    def follow(self, events: Events) -> None:
        is_throw = any(isinstance(event, Rolled) for event in events[:1])
        self._throws += is_throw
        if is_throw or not events:  # after a choice, the same dice stay marked
            self._view.tapped = set()
        super().follow(events)

    def do_tap(self, act: Act) -> None:
        if self.takes_taps and (rolled := self._view.rolled):
            self._view.tapped ^= {n for n in range(len(rolled.faces)) if str(n) == act.value}
            self._on_tap()

    def do_computer(self, _: Act) -> None:
        """The page asks for this once it has shown the last move, so no thread has to wait."""
        if self.computer_is_due:
            self._game.play_for_computer()

    def context(self) -> dict[str, Any]:
        return {
            "view": self._view,
            "looks": self._looks,
            "computers": self._computers,
            "computer_is_due": self.computer_is_due,
            "takes_taps": self.takes_taps,
            "throws": self._throws,
        }
