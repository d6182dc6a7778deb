"""A chain written out: its states, numbered, and the ways from each to the next."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from functools import cached_property
from math import gcd
from typing import TYPE_CHECKING, Any, TypeVar

from dicekit.chance.checks import shown
from dicekit.chance.distribution import Distribution

if TYPE_CHECKING:
    from dicekit.chance.moves import Moves

MOST_STATES = 10_000
MOST_MOVES = 2_000_000

State = TypeVar("State", bound=Hashable)


class Network:
    """All that can be reached from `start`, and from any states listed in `also`.

    `ways[i]` maps the numbers of the states that can follow state i to whole weights. It is empty
    for an end. States are numbered nearest first, which keeps neighbours' numbers close.
    """

    def __init__(
        self,
        step: Callable[[Any], Distribution],
        start: Distribution,
        is_end: Callable[[Any], object],
        also: Iterable[Hashable] = (),
    ) -> None:
        self.states: list[Any] = []
        self.numbers: dict[Any, int] = {}
        self.ways: list[dict[int, int]] = []
        self._move_count = 0
        self.start = self._numbered(start)
        self._explore(step, is_end)
        for state in also:
            self._number(state)
            self._explore(step, is_end)
        self._check_the_end_comes()

    @cached_property
    def unfinished(self) -> list[int]:
        """The states that are not ends, furthest first: the order in which to eliminate them."""
        return [state for state in reversed(range(len(self.ways))) if self.ways[state]]

    @cached_property
    def moves(self) -> Moves:
        from dicekit.chance.moves import Moves  # It imports numpy.

        return Moves(self.ways, self.start)

    def _numbered(self, states: Distribution) -> dict[int, int]:
        shared = gcd(*states.ways.values())
        return {self._number(state): ways // shared for state, ways in states.ways.items()}

    def _number(self, state: Hashable) -> int:
        if state not in self.numbers:
            if len(self.states) == MOST_STATES:
                raise ValueError(
                    f"This chain has more than {MOST_STATES:,} states. Check that no step can "
                    "jump past the end, or keep less in each state."
                )
            self.numbers[state] = len(self.states)
            self.states.append(state)
        return self.numbers[state]

    def _explore(
        self, step: Callable[[Any], Distribution], is_end: Callable[[Any], object]
    ) -> None:
        while len(self.ways) < len(self.states):
            state = self.states[len(self.ways)]
            self.ways.append({} if is_end(state) else self._numbered(step(state)))
            self._move_count += len(self.ways[-1])
            if self._move_count > MOST_MOVES:
                raise ValueError(
                    f"This game has more than {MOST_MOVES:,} different moves. Use a smaller "
                    "game, or dice with fewer faces."
                )

    def _check_the_end_comes(self) -> None:
        ends = (state for state, ways in enumerate(self.ways) if not ways)
        if stuck := set(self.unfinished) - leading_to(ends, enumerate(self.ways)):
            raise ValueError(
                f"This chain may never end: from {shown(self.states[min(stuck)])} no steps lead "
                "to the end. Change the step or the end."
            )


def leading_to(ends: Iterable[State], moves: Iterable[tuple[State, Iterable[State]]]) -> set[State]:
    """The states from which an end can be reached. `moves` has each state with those after it."""
    comes_from = defaultdict(list)
    for state, onward in moves:
        for following in onward:
            comes_from[following].append(state)
    frontier = [*(found := set(ends))]
    while frontier:
        new = set(comes_from[frontier.pop()]) - found
        found |= new
        frontier += new
    return found
