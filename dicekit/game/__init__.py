"""What both games share: the prompt, the record, undo and saving."""

from dicekit.game.game import Game
from dicekit.game.prompt import Event, Prompt

__all__ = ["Event", "Game", "Prompt"]
