"""The pad on which the faces of real dice are tapped in."""

from collections.abc import Collection
from typing import Any

from dicekit.boats import Race
from dicekit.boston import Match
from dicekit.chance import Die
from dicekit.game.game import Events
from dicekit.widgets.panel import Act, GamePanel

MOST_PICTURES = 20  # a die with more different faces is picked from a list


class Pad(GamePanel):
    template = "pad"

    def __init__(self, game: Match | Race, computers: Collection[str]) -> None:
        self._game, self._computers = game, computers
        self._picked: dict[str, str] = {}
        super().__init__(game)

    def follow(self, events: Events) -> None:
        self._picked = {}
        super().follow(events)

    def do_pick(self, act: Act) -> None:
        self._picked = dict(act.fields)

    def faces(self) -> list[Any]:
        """The faces tapped in, once there is one for each die that is due."""
        faces = []
        for place, (_, die, is_due) in enumerate(self._rows()):
            if not is_due:
                continue
            by_text = {str(face): face for face in die.different_faces}
            if (picked := self._picked.get(str(place), "")) not in by_text:
                raise ValueError("Roll your real dice, then tap the face that each one shows.")
            faces.append(by_text[picked])
        return faces

    def _rows(self) -> list[tuple[str, Die, bool]]:
        """Every die of the game has a row, due or not, so that nothing moves between rolls."""
        game, prompt = self._game, self._game.prompt
        if prompt and prompt.player in self._computers:
            prompt = None
        if isinstance(game, Match):
            due, count = len(prompt.dice) if prompt else 0, game.rules.dice_count
            return [(f"Die {place + 1}", game.rules.die, place < due) for place in range(count)]
        dice, reason = game.board.dice, prompt.reason if prompt else ""
        return [
            ("Move", dice.movement, reason in ("sea", "fjord", "duel")),
            ("Weather", dice.condition, reason in ("sea", "island")),
            ("Rows", dice.rows, reason in ("sea", "island rows")),
        ]

    def context(self) -> dict[str, Any]:
        return {"rows": self._rows(), "picked": self._picked, "most_pictures": MOST_PICTURES}
