"""What a match reports."""

from dataclasses import dataclass

from dicekit.game.prompt import Event, Rolled

__all__ = ["Kept", "MatchWon", "PlayOff", "Rolled", "RoundWon", "Scored", "StartTied", "Started"]


@dataclass(frozen=True)
class StartTied(Event):
    """These players tied for the start, and roll again."""

    players: tuple[str, ...]


@dataclass(frozen=True)
class Started(Event):
    player: str


@dataclass(frozen=True)
class Kept(Event):
    """`player` set `face` aside. `kept` is all that they have kept this turn."""

    player: str
    face: int
    kept: tuple[int, ...]


@dataclass(frozen=True)
class Scored(Event):
    player: str
    kept: tuple[int, ...]
    score: int


@dataclass(frozen=True)
class RoundWon(Event):
    """Each winner gains a game point, unless the round was a play-off."""

    winners: tuple[str, ...]
    score: int
    play_off: bool


@dataclass(frozen=True)
class PlayOff(Event):
    players: tuple[str, ...]


@dataclass(frozen=True)
class MatchWon(Event):
    player: str
