"""The state of one part of a lesson: a dataclass of plain values, which is saved as JSON."""

import json
from dataclasses import dataclass
from random import Random
from typing import Any, TypeVar

from cattrs.errors import BaseValidationError
from cattrs.preconf.json import make_converter

_converter = make_converter()


@dataclass
class Work:
    """Give every field a default, so that work saved before the field existed still opens."""

    seed: int = 0
    draws: int = 0

    def next_luck(self) -> Random:
        """Return a new random generator, and count the draw, which changes this work.

        The generator depends only on what is saved, so reloading a page cannot roll again.
        """
        self.draws += 1
        return Random(f"{self.seed}:{self.draws}")

    @property
    def rank(self) -> int:
        """When two copies of this work meet, the higher rank stays. Between equals, the later."""
        return 0


W = TypeVar("W", bound=Work)


def saved_work(work: Work) -> Any:
    return json.loads(_converter.dumps(work))


def loaded_work(kind: type[W], saved: Any) -> W:
    try:
        if not isinstance(saved, dict):
            raise TypeError
        return _converter.structure(saved, kind)
    except (BaseValidationError, TypeError):
        raise ValueError("This saved work is damaged.") from None
