"""The saved game: JSON that holds the set-up and every move."""

import json
from collections.abc import Mapping
from typing import Any

from dicekit.chance.checks import is_whole, shown
from dicekit.game.record import Choice, Gloat, Move, Roll
from dicekit.language import in_english, tr

FORMAT = 1
LARGEST_SAVE = 50_000_000


def as_written(text: object) -> Any:
    """A file as bytes, since only from bytes does `json` accept an editor's byte-order mark."""
    if isinstance(text, str):
        return text.encode(errors="surrogatepass")
    return bytes(text) if isinstance(text, bytearray | memoryview) else text


def read_save(text: object, game: str, newest: int = FORMAT) -> dict[str, Any]:
    """The parts of a saved game, once it is known to be a save of this game that we can read."""
    text = as_written(text)
    if not isinstance(text, bytes):
        raise ValueError(f"A saved game is the text that to_json() gives, not {shown(text)}.")
    if len(text) > LARGEST_SAVE:
        raise ValueError(tr("A saved game can be {size} MB at most.", size=LARGEST_SAVE // 10**6))
    try:
        save = json.loads(text)
    except (ValueError, RecursionError):
        raise ValueError(tr("This is not a saved game, or it is damaged or cut short.")) from None
    if not isinstance(save, dict) or not is_whole(save.get("format")) or save["format"] < 1:
        raise ValueError(tr("This is not a saved game, or it has lost its format number."))
    if save["format"] > newest:
        raise ValueError(tr("A newer dicekit saved this game. Update dicekit to open it."))
    if not save.get("game"):
        raise ValueError(tr("This saved game is damaged. It does not say which game it is."))
    if save["game"] != in_english(game):
        raise ValueError(
            tr(
                "This is not a saved game of {game}: it says {other}.",
                game=game,
                other=shown(save["game"]),
            )
        )
    return save


def part(saved: object, key: str) -> Any:
    """A part that a save must have. No default stands in, since that would change the game."""
    if not isinstance(saved, Mapping) or saved.get(key) is None:
        raise ValueError(f'Its "{key}" is missing.')
    return saved[key]


def saved_move(move: Move) -> dict[str, Any]:
    match move:
        case Roll(faces, real):
            return {"real" if real else "roll": faces}
        case Choice(option):
            return {"choose": option}
        case Gloat(player):
            return {"gloat": player}


def loaded_move(saved: object) -> Move:
    match saved:
        case {"roll": [*faces], **rest} if not rest:
            return Roll(tuple(faces), real=False)
        case {"real": [*faces], **rest} if not rest:
            return Roll(tuple(faces), real=True)
        case {"choose": str(option), **rest} if not rest:
            return Choice(option)
        case {"gloat": str(player), **rest} if not rest:
            return Gloat(player)
    raise ValueError(f"{shown(saved)} is not a move.")
