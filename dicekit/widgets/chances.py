"""The "Show chances" switch, and each player's chance of winning while it is on."""

from typing import Any

from dicekit.chance.checks import readable
from dicekit.chance.spelling import percent_text
from dicekit.game import Game
from dicekit.game.game import Events
from dicekit.language import figures, sentences, tr
from dicekit.plots.looks import looks_by_name
from dicekit.widgets.game_view import view_of
from dicekit.widgets.panel import Act, GamePanel

ESTIMATE = tr("Each player's chance of winning: an estimate, good to 1 in 100.")


class Chances(GamePanel):
    template = "chances"

    def __init__(self, game: Game, is_on: bool) -> None:
        self._view, self.is_on = view_of(game), is_on
        self._looks = looks_by_name(game.players)
        self._moves = 0  # marks which move the figures belong to, even when they stay the same
        super().__init__(game)

    def follow(self, _: Events) -> None:
        if self.is_on:
            self._moves += 1
            self.refresh()

    def do_switch(self, _: Act) -> None:
        self.is_on = not self.is_on

    def context(self) -> dict[str, Any]:
        rows, note = self._rows() if self.is_on else ([], "")
        return {"is_on": self.is_on, "rows": rows, "note": note, "moves": self._moves}

    def _rows(self) -> tuple[list[tuple[Any, ...]], str]:
        try:
            chances, is_estimate = self._view.chances()
        except ValueError as refusal:  # the game goes on without them
            return [], readable(refusal) or tr("The chances in this game cannot be worked out.")
        rows = [
            (player, self._looks[player], chance, _text(chance, is_estimate))
            for player, chance in chances.items()
        ]
        note = ESTIMATE if is_estimate else self._view.chances_note
        return rows, sentences(note, self._view.chances_proviso)


def _text(chance: float, is_estimate: bool) -> str:
    # An estimate of 0 does not mean that the player cannot win.
    return figures(f"≈{chance:.0%}") if is_estimate else percent_text(chance)
