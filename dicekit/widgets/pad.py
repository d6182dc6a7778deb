"""The pad on which the faces of real dice are tapped in."""

from collections.abc import Collection
from typing import Any

from dicekit.game.game import Events
from dicekit.language import tr
from dicekit.widgets.game_view import GameView, PadRow
from dicekit.widgets.panel import Act, GamePanel

MOST_PICTURES = 20  # a die with more different faces is picked from a list


class Pad(GamePanel):
    template = "pad"

    def __init__(self, view: GameView[Any], computers: Collection[str]) -> None:
        self._view, self._computers = view, computers
        self._picked: dict[str, str] = {}
        super().__init__(view.game)

    def follow(self, events: Events) -> None:
        self._picked = {}
        super().follow(events)

    def do_pick(self, act: Act) -> None:
        self._picked = dict(act.fields)

    def faces(self) -> list[Any]:
        """The faces tapped in, once there is one for each die that is due."""
        faces = []
        for place, row in enumerate(self._rows()):
            if not row.is_due:
                continue
            by_text = {str(face): face for face in row.die.different_faces}
            if (picked := self._picked.get(str(place), "")) not in by_text:
                raise ValueError(tr("Roll your real dice, then tap the face that each one shows."))
            faces.append(by_text[picked])
        return faces

    def _rows(self) -> list[PadRow]:
        """A die that is not due keeps its row, so that nothing moves between rolls."""
        game = self._view.game
        return self._view.pad_rows(None if game.player in self._computers else game.prompt)

    def context(self) -> dict[str, Any]:
        return {"rows": self._rows(), "picked": self._picked, "most_pictures": MOST_PICTURES}
