"""What a lesson tells a learner only once they have looked for themselves."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from dicekit.chance.checks import listed

MOST_LINES = 12


@dataclass(frozen=True)
class Finding:
    """A result or a summary. `lesson.finding(name)` shows it, but not too soon.

    Args:
        words: A sentence or two, a list of points, or a function that returns either.
        after: The names of the predictions, experiments and activities to try first.
    """

    words: str | Sequence[str] | Callable[[], str | Sequence[str]]
    after: Sequence[str] = ()

    def lines(self) -> list[str]:
        """Return the words, as a list of points."""
        words = self.words() if callable(self.words) else self.words
        points = [words] if isinstance(words, str) else words
        return [*map(str, listed(points, "A finding's points", MOST_LINES))]
