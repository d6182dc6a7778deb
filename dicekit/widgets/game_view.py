"""How a game looks on the controls that all games share."""

from collections.abc import Callable, Collection, Mapping
from functools import singledispatch
from typing import Any, Generic, NamedTuple, TypeVar

from markupsafe import Markup, escape

from dicekit.boats.dice import face_name
from dicekit.chance import Die
from dicekit.game import Game, Prompt
from dicekit.game.prompt import Rolled
from dicekit.language import joined, sentences, tr
from dicekit.plots.wording import as_sentence
from dicekit.widgets.markup import who

G = TypeVar("G", bound=Game)
Action = Callable[[], object]


class FeltDie(NamedTuple):
    """A die in the tray. `mark` is a CSS class for its place, and `style` is one for the die."""

    die: Die
    face: Any
    caption: str = ""
    mark: str = ""
    style: str = ""


class PadRow(NamedTuple):
    label: str
    die: Die
    is_due: bool
    style: str = ""


class GameView(Generic[G]):
    """The plain view, which suits any game. A game's own view overrides what it shows otherwise."""

    def __init__(self, game: G) -> None:
        self.game = game
        self.tapped: set[int] = set()  # the places of the dice in the tray that have been tapped

    @property
    def rolled(self) -> Rolled | None:
        return next((event for event in self.game.last_roll if isinstance(event, Rolled)), None)

    @property
    def dice_count(self) -> int:
        """How many dice the tray must have room for."""
        prompt = self.game.prompt
        return len(self.rolled.dice if self.rolled else prompt.dice if prompt else ())

    def sentence(self) -> Markup:
        """What just happened, and what is due. An event that has a `__str__` is told in it."""
        told = [
            _rolled(event) if isinstance(event, Rolled) else as_sentence(str(event))
            for event in self.game.last_events
            if isinstance(event, Rolled) or type(event).__str__ is not object.__str__
        ]
        return escape(sentences(*told, _what_is_due(self.game)))

    def dice(self, rolled: Rolled) -> list[FeltDie]:
        return [FeltDie(die, face) for die, face in zip(rolled.dice, rolled.faces, strict=True)]

    def shelf(self, throws: int) -> Markup:
        """What the tray shows below its dice. `throws` counts rolls, to key an animation."""
        return Markup()

    def pad_rows(self, prompt: Prompt | None) -> list[PadRow]:
        """A row for each real die. `prompt` is None when there is nothing to tap in."""
        due = prompt.dice if prompt else ()
        dice = due or (self.rolled.dice if self.rolled else ())
        return [PadRow(die_name(place), die, bool(due)) for place, die in enumerate(dice)]

    def choices(self) -> Mapping[str, str]:
        """The label of each option that has a button. One that is not due is hidden."""
        options = self.game.prompt.options if self.game.prompt else ()
        return {option: option[:1].upper() + option[1:] for option in options}

    def tapped_choice(self) -> tuple[str, Action | None] | None:
        """If the choice that is due is made by tapping dice: the big button's label and action."""
        return None

    def aside(self, computers: Collection[str]) -> tuple[str, Action | None] | None:
        """A button for a move out of turn, if the game has one: its label, and its action now."""
        return None

    def sequel(self) -> tuple[str, Action] | None:
        """A way to go on with a game that is over, if there is one: its label and its action."""
        return None

    def chances(self) -> tuple[Mapping[str, float], bool]:
        """Each player's chance of winning, and whether those are estimates."""
        raise ValueError(tr("dicekit does not know the chances in {game}.", game=self.game.title))

    chances_note = tr("Each player's chance of winning.")

    @property
    def chances_proviso(self) -> str:
        """A sentence on what the chances suppose about the players' choices, if they need one."""
        return ""


@singledispatch
def view_of(game: Game) -> GameView[Any]:
    """A game gets its own view with `view_of.register(Kind, KindView)`, and so do its subclasses.

    A game cannot name its view itself, since games are in a layer below the widgets.
    """
    return GameView(game)


def die_name(place: int) -> str:
    return tr("Die {number}", number=place + 1)


def _rolled(event: Rolled) -> str:
    faces = joined(map(face_name, event.faces))
    return tr("{player} rolled {faces}.", player=who(event.player), faces=faces)


def _what_is_due(game: Game) -> str:
    if (prompt := game.prompt) and prompt.options:
        return tr("<b>{player}, choose</b>.", player=who(prompt.player))
    if prompt:
        return tr("<b>{player}, roll</b>.", player=who(prompt.player))
    if game.winner is None:
        return tr("<b>The game is a draw</b>.")
    return tr("<b>{player} wins</b>!", player=who(game.winner))
