"""Toys for a child who cannot read: they say what to do, and reply to each move."""

from dataclasses import dataclass
from random import Random
from typing import ClassVar, NamedTuple

from dicekit.language import tr
from dicekit.teaching.work import Work

ANOTHER = tr("Tap the orange die.")
ALL_WON = tr("You won all the stars!")


class Reply(NamedTuple):
    """`mood` is "yes", "no" or neither. A move that is not due gets None in place of a reply."""

    words: str = ""
    mood: str = ""


@dataclass
class ToyWork(Work):
    @property
    def task(self) -> str:
        """What the child is to do now."""
        raise NotImplementedError

    @property
    def is_finished(self) -> bool:
        """Whether the child has done enough to go on to the next step."""
        raise NotImplementedError

    @property
    def stage(self) -> object:
        """It changes whenever something new is asked."""
        return self.task


@dataclass
class Puzzles(ToyWork):
    """A few puzzles in a row, each of which wins a star."""

    length: ClassVar[int]

    puzzle: int = 0
    is_won: bool = False

    @property
    def stars(self) -> int:
        return self.puzzle + self.is_won

    @property
    def is_finished(self) -> bool:
        return self.stars >= self.length

    @property
    def task(self) -> str:
        if not self.is_won:
            return self._to_do()
        return ALL_WON if self.is_finished else ANOTHER

    @property
    def stage(self) -> object:
        return self.puzzle, self.task

    def go_on(self) -> Reply | None:
        """To the next puzzle or, after the last, to a fresh set."""
        if not self.is_won:
            return None
        puzzle = 0 if self.is_finished else self.puzzle + 1
        fresh = type(self)(seed=self.seed, draws=self.draws + (not puzzle), puzzle=puzzle)
        vars(self).update(vars(fresh))
        return Reply()

    def _set_luck(self) -> Random:
        """The same luck all through a set, so that its dice need not be saved."""
        return Random(f"{self.seed}:{self.draws}")

    def _win(self, words: str) -> Reply:
        self.is_won = True
        return Reply(words, "yes")

    def _to_do(self) -> str:
        raise NotImplementedError
