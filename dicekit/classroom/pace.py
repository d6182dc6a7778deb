"""How the teacher paces a live class. With nothing set, learners go at their own pace."""

from collections.abc import Collection
from dataclasses import dataclass

from dicekit.classroom.pool import Pool, kept
from dicekit.language import tr

PACE = "pace"  # the setting
PAUSED = tr("The class was paused, so that did not count. Try it again.")
NOT_OPEN = tr("Your teacher had not opened this part yet. Try it again.")


@dataclass(frozen=True)
class Call:
    """Everyone is brought to a lesson, and to a step of it if one is named. A page goes once."""

    lesson: str
    step: str
    at: int


@dataclass(frozen=True)
class Limit:
    """Learners stay in one lesson, between two steps. `shut` names the parts outside them."""

    lesson: str
    first: str
    last: str
    shut: tuple[str, ...]


@dataclass(frozen=True)
class Pace:
    """`at` is when it last changed."""

    is_paused: bool = False
    holds_ticket: bool = False
    call: Call | None = None
    limit: Limit | None = None
    at: int = 0

    def check(self, lesson: str, parts: Collection[str]) -> None:
        """Raise a ValueError unless a learner may now act in a widget that is in these parts."""
        if self.is_paused:
            raise ValueError(PAUSED)
        is_held = self.holds_ticket and any(part.startswith("ticket-") for part in parts)
        limit = self.limit
        if is_held or (limit and (lesson != limit.lesson or {*parts} & {*limit.shut})):
            raise ValueError(NOT_OPEN)


def pace_of(pool: Pool) -> Pace:
    return kept(pool, PACE, Pace)
