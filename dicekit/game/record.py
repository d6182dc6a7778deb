"""The moves that a game records, and the game's own dice."""

import random
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

from dicekit.chance.checks import is_whole, shown

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Roll:
    faces: tuple[Any, ...]
    real: bool


@dataclass(frozen=True, slots=True)
class Choice:
    option: str


@dataclass(frozen=True, slots=True)
class Gloat:
    player: str


Move: TypeAlias = Roll | Choice | Gloat


def checked_seed(seed: Any) -> int:
    if seed is None:
        return secrets.randbits(48)  # small enough to pass through JavaScript whole
    if not is_whole(seed) or int(seed).bit_length() > 128:
        raise ValueError(f"The seed must be a whole number of up to 38 digits, not {shown(seed)}.")
    return int(seed)


def draw(key: str, pools: Sequence[Sequence[T]]) -> tuple[T, ...]:
    """One item of each pool, decided by the key alone."""
    # Of Python's generator, only `random()` is promised to repeat in every later version.
    luck = random.Random(key)
    return tuple(pool[int(luck.random() * len(pool))] for pool in pools)
