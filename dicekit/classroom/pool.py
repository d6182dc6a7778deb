"""A class's work, however it reached the teacher."""

from collections.abc import Mapping, Sequence
from typing import Protocol, TypeAlias

from dicekit.teaching.progress_text import Entry

# By learner, then by the name of the lesson's part.
LessonWork: TypeAlias = Mapping[str, Mapping[str, Entry]]


class Pool(Protocol):
    """Met by the class database, and by codes that were typed in."""

    def work(self, lesson: str) -> LessonWork: ...

    def present(self) -> list[str]:
        """Who has come in, or has handed in a code."""

    def roster(self) -> list[str]: ...

    def set_roster(self, names: Sequence[str]) -> None: ...

    def version(self) -> int:
        """A number that changes whenever anything above does."""

    def clear(self) -> None:
        """Delete the class list and all the work."""
