"""One round of a match, as the scoresheet has it."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Round:
    """Play-offs are numbered apart from ordinary rounds. `winners` is empty until the end."""

    number: int
    play_off: bool
    players: tuple[str, ...]
    kept: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    scores: Mapping[str, int] = field(default_factory=dict)
    winners: tuple[str, ...] = ()
