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
    """Any move of `player`'s boat, from the square `start` to the square `end`."""

    player: str
    start: int
    end: int


@dataclass(frozen=True)
class Sailed(Moved):
    """The Movement die took the boat of `player` from the square `start` to the square `end`."""


@dataclass(frozen=True)
class Blown(Moved):
    """The `weather` blew the boat of `player` from the square `start` to the square `end`.

    `rows` is what the Weather Movement die showed.
    """

    weather: Weather
    rows: int


@dataclass(frozen=True)
class PushedBack(Moved):
    """The boat of `player` lost a duel, and went back from the square `start` to `end`."""


@dataclass(frozen=True)
class Overshot(Event):
    """The `roll` of `player` would have passed home, which is `needed` squares away."""

    player: str
    roll: int
    needed: int


@dataclass(frozen=True)
class Aground(Event):
    """The boat of `player` landed on the island at `square`."""

    player: str
    square: int


@dataclass(frozen=True)
class Met(Event):
    """The `visitor` landed on the `owner`'s `square`. The owner must share it or duel."""

    owner: str
    visitor: str
    square: int


@dataclass(frozen=True)
class Shared(Event):
    """The `owner` lets the `visitor` stay on the `square`."""

    owner: str
    visitor: str
    square: int


@dataclass(frozen=True)
class Challenged(Event):
    """The `owner` of a square will not share with the `visitor`. The `call` is "high" or "low"."""

    owner: str
    visitor: str
    call: str


@dataclass(frozen=True)
class DuelTied(Event):
    """Both boats in a duel had this `roll`, so they roll again."""

    roll: int


@dataclass(frozen=True)
class DuelWon(Event):
    """The `winner` of a duel stays, and the `loser` must go back one square.

    Their dice showed `winning_roll` and `losing_roll`.
    """

    winner: str
    loser: str
    winning_roll: int
    losing_roll: int


@dataclass(frozen=True)
class GotHome(Event):
    """`player`'s boat got home. The winner's `place` is 1."""

    player: str
    place: int


@dataclass(frozen=True)
class Gloated(Event):
    """`player` gloated. `occasion` is "duel" or "fjord"."""

    player: str
    occasion: str
