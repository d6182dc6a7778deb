"""What a match reports."""

from dataclasses import dataclass

from dicekit.game.prompt import Event, Rolled

__all__ = ["Kept", "MatchWon", "PlayOff", "Rolled", "RoundWon", "Scored", "StartTied", "Started"]


@dataclass(frozen=True)
class StartTied(Event):
    """These `players` tied for the start, and roll again."""

    players: tuple[str, ...]


@dataclass(frozen=True)
class Started(Event):
    """`player` rolled highest, and starts."""

    player: str


@dataclass(frozen=True)
class Kept(Event):
    """`player` set `face` aside. `kept` is all that they have kept this turn.

    In Keep any there is one for each die that is kept, with the highest first.
    """

    player: str
    face: int
    kept: tuple[int, ...]


@dataclass(frozen=True)
class Scored(Event):
    """`player` ended a turn with the dice `kept`, which make `score`."""

    player: str
    kept: tuple[int, ...]
    score: int


@dataclass(frozen=True)
class RoundWon(Event):
    """The `winners` had the highest `score`. Each gains a game point, unless in a `play_off`.

    A match by running totals has no game points.
    """

    winners: tuple[str, ...]
    score: int
    play_off: bool


@dataclass(frozen=True)
class PlayOff(Event):
    """These `players` are level at the end of the match, and play one more round."""

    players: tuple[str, ...]


@dataclass(frozen=True)
class MatchWon(Event):
    """`player` won the match, which is now over."""

    player: str
