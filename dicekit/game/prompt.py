"""What a game asks of its players, and what it tells them."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

from dicekit.chance import Die


@dataclass(frozen=True)
class Prompt:
    """What the game needs next: `player` rolls `dice`, or chooses one of `options`."""

    player: str
    reason: str
    dice: tuple[Die, ...] = ()
    options: tuple[str, ...] = ()


@dataclass(frozen=True)
class Event:
    """Something that happened in a game. Later versions may add kinds."""


@dataclass(frozen=True)
class Rolled(Event):
    """The first event of every roll. `real` is true when the faces were given, not drawn."""

    player: str
    reason: str
    dice: tuple[Die, ...]
    faces: tuple[Any, ...]
    real: bool


T = TypeVar("T")

# Play is written as a generator, so that it reads in the order of the rule book. Yielding a
# prompt waits for its answer (the faces, or the option); yielding an event reports it.
Play: TypeAlias = Generator[Prompt | Event, Any, T]
