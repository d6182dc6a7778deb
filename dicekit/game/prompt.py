"""What a game asks of its players, and what it tells them."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

from dicekit.chance import Die


@dataclass(frozen=True)
class Prompt:
    """What a game needs next: a roll or a choice.

    Args:
        player: The name of the player who must act.
        reason: What the move is for, such as "turn" or "duel".
        dice: The dice to roll, if a roll is due.
        options: The words to choose from, if a choice is due.
    """

    player: str
    reason: str
    dice: tuple[Die, ...] = ()
    options: tuple[str, ...] = ()


@dataclass(frozen=True)
class Event:
    """Something that happened in a game. Each kind is a subclass, and later versions may add more.

    In a game of your own, `RollButton` tells of an event if its class defines `__str__`.
    """


@dataclass(frozen=True)
class Rolled(Event):
    """`player` rolled `dice`, which showed `faces`. It is the first event of every roll.

    `reason` is that of the prompt. `real` is True if the faces were given, as from real dice.
    """

    player: str
    reason: str
    dice: tuple[Die, ...]
    faces: tuple[Any, ...]
    real: bool


T = TypeVar("T")

# Play is written as a generator, so that it reads in the order of the rule book. Yielding a
# prompt waits for its answer (the faces, or the option); yielding an event reports it.
Play: TypeAlias = Generator[Prompt | Event, Any, T]
