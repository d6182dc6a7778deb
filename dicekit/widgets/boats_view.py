"""How a race looks on the controls."""

from collections.abc import Collection
from functools import partial

from markupsafe import Markup

from dicekit.boats import Race, Weather
from dicekit.boats.dice import face_name
from dicekit.boats.events import Gloated, Rolled
from dicekit.game import Prompt
from dicekit.game.players import called
from dicekit.language import tr
from dicekit.widgets.boats_words import sentence
from dicekit.widgets.game_view import Action, FeltDie, GameView, PadRow, view_of

# What each die of a roll is for, by the reason for the roll.
ROLES = {
    "sea": ("move", "weather", "rows"),
    "fjord": ("move",),
    "duel": ("duel",),
    "island": ("weather",),
    "island rows": ("rows",),
}
# The Weather Condition die has its face for a caption.
CAPTIONS = {"move": tr("move", context="a die"), "rows": tr("rows"), "duel": tr("duel")}


class RaceView(GameView[Race]):
    chances_note = tr("Each boat's chance of winning, if boats that meet later on share.")

    def sentence(self) -> Markup:
        return sentence(self.game)

    def dice(self, rolled: Rolled) -> list[FeltDie]:
        rows_mark = "dk-idle" if Weather.FAIR in rolled.faces else ""
        return [
            FeltDie(die, face, CAPTIONS[role], rows_mark, "dk-rows")
            if role == "rows"
            else FeltDie(die, face, CAPTIONS.get(role) or str(face_name(face)))
            for die, face, role in zip(rolled.dice, rolled.faces, ROLES[rolled.reason], strict=True)
        ]

    def pad_rows(self, prompt: Prompt | None) -> list[PadRow]:
        dice, due = self.game.board.dice, ROLES.get(prompt.reason, ()) if prompt else ()
        return [
            PadRow(tr("Move", context="a die"), dice.movement, "move" in due or "duel" in due),
            PadRow(tr("Weather"), dice.condition, "weather" in due),
            PadRow(tr("Rows"), dice.rows, "rows" in due, "dk-rows"),
        ]

    def choices(self) -> dict[str, str]:
        return {
            "share": tr("Share", context="a square, with another boat"),
            "high": tr("High wins"),
            "low": tr("Low wins"),
        }

    def aside(self, computers: Collection[str]) -> tuple[str, Action | None]:
        """Gloat rests after a gloat, so that a double click is one gloat."""
        race = self.game
        people = [name for name in race.may_gloat if name not in computers]
        if not people or any(isinstance(event, Gloated) for event in race.last_events):
            return tr("Gloat"), None
        return tr("Gloat, {player}!", player=called(people[-1])), partial(race.gloat, people[-1])

    def sequel(self) -> tuple[str, Action] | None:
        is_at_sea = len(self.game.places) < len(self.game.players)
        return (tr("Play on for the places"), self.game.play_on_for_places) if is_at_sea else None

    def chances(self) -> tuple[dict[str, float], bool]:
        return self.game.chances(), False


view_of.register(Race, RaceView)
