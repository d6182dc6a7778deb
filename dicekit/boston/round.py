"""One round of a match, as the scoresheet has it."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Round:
    """One round of the scoresheet. It never changes, so ask the match again for later dice.

    Attributes:
        number: Its number, from 1. Play-offs are numbered apart from ordinary rounds.
        play_off: True if it is a play-off.
        players: Those who play in it, in their order of play.
        kept: The dice that each player has kept so far, by name.
        scores: The score of each player whose turn is over, by name.
        winners: Those with the highest score. It is empty until the round is over.
    """

    number: int
    play_off: bool
    players: tuple[str, ...]
    kept: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    scores: Mapping[str, int] = field(default_factory=dict)
    winners: tuple[str, ...] = ()
