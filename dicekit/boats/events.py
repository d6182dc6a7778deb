"""What a race reports."""

from dataclasses import dataclass

from dicekit.boats.dice import Weather
from dicekit.game.prompt import Event, Rolled

__all__ = [
    "Aground",
    "Blown",
    "Challenged",
    "DuelTied",
    "DuelWon",
    "Gloated",
    "GotHome",
    "Met",
    "Moved",
    "Overshot",
    "PushedBack",
    "Rolled",
    "Sailed",
    "Shared",
]


@dataclass(frozen=True)
class Moved(Event):
    """Any move of a boat from one square to another."""

    player: str
    start: int
    end: int


@dataclass(frozen=True)
class Sailed(Moved):
    """The Movement die took the boat along the path."""


@dataclass(frozen=True)
class Blown(Moved):
    weather: Weather
    rows: int


@dataclass(frozen=True)
class PushedBack(Moved):
    """The boat lost a duel."""


@dataclass(frozen=True)
class Overshot(Event):
    """The roll would have passed home, which is `needed` squares away."""

    player: str
    roll: int
    needed: int


@dataclass(frozen=True)
class Aground(Event):
    """The boat landed on an island."""

    player: str
    square: int


@dataclass(frozen=True)
class Met(Event):
    owner: str
    visitor: str
    square: int


@dataclass(frozen=True)
class Shared(Event):
    owner: str
    visitor: str
    square: int


@dataclass(frozen=True)
class Challenged(Event):
    """The owner will not share, and calls "high" or "low"."""

    owner: str
    visitor: str
    call: str


@dataclass(frozen=True)
class DuelTied(Event):
    roll: int


@dataclass(frozen=True)
class DuelWon(Event):
    winner: str
    loser: str
    winning_roll: int
    losing_roll: int


@dataclass(frozen=True)
class GotHome(Event):
    player: str
    place: int


@dataclass(frozen=True)
class Gloated(Event):
    """`occasion` is "duel" or "fjord"."""

    player: str
    occasion: str
