"""Where each outcome's bar stands.

Whole numbers stand on a number line, so that a gap shows as a gap, and a very long line is cut
into equal groups. Anything else has a slot each.
"""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from dicekit.language import figures, tr
from dicekit.plots.frame import Ticks, round_step
from dicekit.plots.lettering import label
from dicekit.plots.values import is_number

MOST_SLOTS = 250
MOST_GROUPS = 50

Amount = TypeVar("Amount")


class Slots:
    def __init__(self, *outcomes: Iterable[Any]) -> None:
        found = list(dict.fromkeys(outcome for some in outcomes for outcome in some))
        self.are_numbers = bool(found) and all(map(is_number, found))
        self._outcomes = sorted(found) if self.are_numbers else found
        self.on_a_line = self.are_numbers and all(n == int(n) for n in found)
        if self.on_a_line:
            low, high = int(self._outcomes[0]), int(self._outcomes[-1])
            self.group = 1 if high - low < MOST_SLOTS else round_step((high - low) / MOST_GROUPS)
            self._first = low - low % self.group
            self._slots = {n: (int(n) - self._first) // self.group for n in self._outcomes}
            self.names = {slot: self._range_name(slot) for slot in set(self._slots.values())}
        elif len(found) > MOST_SLOTS:
            raise ValueError(f"A chart has room for {MOST_SLOTS} bars. Group some outcomes.")
        else:
            self.group = 1
            self._slots = {outcome: slot for slot, outcome in enumerate(self._outcomes)}
            self.names = {slot: label(outcome) for outcome, slot in self._slots.items()}
        self.names = dict(sorted(self.names.items()))
        self.count = max(self.names, default=0) + 1

    def gather(self, amounts: Mapping[Any, Amount], nothing: Amount) -> dict[int, Amount]:
        """The total in each slot that any outcome stands in, from left to right."""
        totals: dict[int, Any] = dict.fromkeys(self.names, nothing)
        for outcome, amount in amounts.items():
            totals[self._slots[outcome]] += amount
        return totals

    def place(self, number: float) -> float:
        """Where a number lies, which may be between two slots."""
        if self.on_a_line:
            return (number - self._first - (self.group - 1) / 2) / self.group
        import numpy as np

        return float(np.interp(number, np.array(self._outcomes, dtype=float), list(self.names)))

    def round_numbers(self, apart: float) -> Ticks:
        """Labels for the number line, at least so many slots apart."""
        step, end = round_step(apart * self.group), self._first + self.count * self.group
        numbers = range(self._first + -self._first % step, end, step)
        return {self.place(number): figures(number) for number in numbers}

    def ends(self) -> list[str]:
        """The lowest and the highest number of each slot on the number line."""
        return [figures(number) for slot in self.names for number in {*self._range(slot)}]

    def _range(self, slot: int) -> tuple[int, int]:
        low = self._first + slot * self.group
        return low, low + self.group - 1

    def _range_name(self, slot: int) -> str:
        low, high = self._range(slot)
        return figures(low) if low == high else tr("{low} to {high}", low=low, high=high)
