"""How a game is played at the table: who is a computer, and whose dice are rolled."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass

from dicekit.chance.checks import listed, shown, true_or_false
from dicekit.game import Game
from dicekit.game.players import MOST_PLAYERS
from dicekit.game.save import as_written
from dicekit.language import tr


@dataclass(frozen=True)
class Seating:
    computers: tuple[str, ...] = ()
    real_dice: bool = False


def checked_seating(players: Sequence[str], computers: Iterable[str], real_dice: object) -> Seating:
    names = listed(computers, "The computer players", MOST_PLAYERS)
    for name in names:
        if name not in players:
            raise ValueError(
                tr("The computer cannot play for {name}, who is not a player.", name=shown(name))
            )
    return Seating(names, true_or_false(real_dice, "real_dice"))


def saved_table(game: Game, seating: Seating) -> str:
    """A saved game with its seating beside it. `from_json` opens it all the same."""
    return json.dumps(json.loads(game.to_json()) | {"seating": asdict(seating)}, ensure_ascii=False)


def loaded_seating(game: Game, text: str | bytes) -> Seating:
    """The seating in a save that `game` was opened from."""
    save = json.loads(as_written(text))
    match save.get("seating", asdict(Seating())):
        case {"computers": computers, "real_dice": real_dice}:
            return checked_seating(game.players, computers, real_dice)
    raise ValueError(tr("This saved game is damaged. It does not say who plays for the computer."))
