"""How a match looks on the controls."""

from markupsafe import Markup

from dicekit.boston import Match
from dicekit.boston.events import Kept, Rolled, Scored
from dicekit.game import Prompt
from dicekit.widgets.boston_words import sentence
from dicekit.widgets.game_view import FeltDie, GameView, PadRow, view_of
from dicekit.widgets.markup import render


class MatchView(GameView[Match]):
    @property
    def dice_count(self) -> int:
        return self.game.rules.dice_count

    def sentence(self) -> Markup:
        return sentence(self.game)

    def dice(self, rolled: Rolled) -> list[FeltDie]:
        kept = [rolled.faces.index(e.face) for e in self.game.last_roll if isinstance(e, Kept)]
        return [
            die._replace(mark="dk-picked" if place in kept else "dk-idle" if kept else "")
            for place, die in enumerate(super().dice(rolled))
        ]

    def shelf(self, throws: int) -> Markup:
        roll = {type(event): event for event in self.game.last_roll}
        turn = {"kept": roll.get(Kept), "scored": roll.get(Scored)}
        return Markup(render("shelf", rules=self.game.rules, throws=throws, **turn))

    def pad_rows(self, prompt: Prompt | None) -> list[PadRow]:
        due, die = len(prompt.dice) if prompt else 0, self.game.rules.die
        return [PadRow(f"Die {place + 1}", die, place < due) for place in range(self.dice_count)]

    def chances(self) -> tuple[dict[str, float], bool]:
        return self.game.chances(), self.game.chances_are_estimated


view_of.register(Match, MatchView)
