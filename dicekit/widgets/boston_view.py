"""How a match looks on the controls."""

from collections.abc import Mapping
from functools import partial

from markupsafe import Markup

from dicekit.boston import Match
from dicekit.boston.events import Kept, Rolled, Scored
from dicekit.boston.rules import KEEP_ANY
from dicekit.game import Prompt
from dicekit.language import tr, trn
from dicekit.widgets.boston_words import sentence
from dicekit.widgets.game_view import Action, FeltDie, GameView, PadRow, die_name, view_of
from dicekit.widgets.markup import render


class MatchView(GameView[Match]):
    @property
    def dice_count(self) -> int:
        return self.game.rules.dice_count

    def sentence(self) -> Markup:
        return sentence(self.game)

    def dice(self, rolled: Rolled) -> list[FeltDie]:
        places, is_settled = self._kept_places(rolled), not self.game.to_choose_from
        kept = "dk-chosen" if self.game.rules.keep == KEEP_ANY else "dk-picked"
        others = "dk-idle" if places and is_settled else ""
        return [
            die._replace(mark=kept if place in places else others)
            for place, die in enumerate(super().dice(rolled))
        ]

    def _kept_places(self, rolled: Rolled) -> set[int]:
        """Of dice that show the same face, one that was tapped is the one that is kept."""
        if self.game.to_choose_from:
            return self.tapped
        free = sorted(range(len(rolled.faces)), key=lambda place: place not in self.tapped)
        for face in (event.face for event in self.game.last_events if isinstance(event, Kept)):
            free.remove(next(place for place in free if rolled.faces[place] == face))
        return set(range(len(rolled.faces))) - set(free)

    def shelf(self, throws: int) -> Markup:
        game = self.game
        new = [event for event in game.last_events if isinstance(event, Kept)]
        kept = new[-1].kept if new else ()
        if game.to_choose_from and game.player:
            kept = game.rounds[-1].kept.get(game.player, ())
        scored = next((event for event in game.last_events if isinstance(event, Scored)), None)
        turn = {"kept": kept, "earlier": len(kept) - len(new), "scored": scored}
        return Markup(render("shelf", rules=game.rules, throws=throws, **turn))

    def choices(self) -> Mapping[str, str]:
        return {}  # The dice themselves are tapped.

    def tapped_choice(self) -> tuple[str, Action | None] | None:
        if not (rolled := self.game.to_choose_from):
            return None
        if not (faces := [face for place, face in enumerate(rolled) if place in self.tapped]):
            return tr("Tap dice to keep"), None
        label = trn("Keep {n} die", "Keep {n} dice", len(faces))
        return label, partial(self.game.keep, *faces)

    def pad_rows(self, prompt: Prompt | None) -> list[PadRow]:
        due, die = len(prompt.dice) if prompt else 0, self.game.rules.die
        return [PadRow(die_name(place), die, place < due) for place in range(self.dice_count)]

    def chances(self) -> tuple[dict[str, float], bool]:
        return self.game.chances(), self.game.chances_are_estimated

    @property
    def chances_proviso(self) -> str:
        if self.game.rules.keep != KEEP_ANY:
            return ""
        return tr("It supposes play for the best mean score.")


view_of.register(Match, MatchView)
