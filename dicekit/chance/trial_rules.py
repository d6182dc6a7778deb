"""How a trial goes, one result at a time. A run and the exact answer both follow these rules."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from dicekit.chance.device import Device

MOST_DRAWS = 100
STOPS = ("draws", "result", "total", "repeat", "all")
RECORDS = ("count", "draws", "different", "total", "highest", "lowest")
ON_NUMBERS = {"total", "highest", "lowest"}


class SoFar(NamedTuple):
    """Only what the rules need of the draws so far, so that many trials share one state."""

    toward_end: int = 0
    seen: frozenset[str] = frozenset()
    recorded: int | None = None


@dataclass(frozen=True)
class TrialRules:
    devices: tuple[Device, ...]
    until: str
    number: int
    wait_for: str
    record: str
    count: str

    @cached_property
    def possible(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(face for device in self.devices for face in device.faces))

    @cached_property
    def most_draws(self) -> int:
        return min([MOST_DRAWS, *(len(one.faces) for one in self.devices if not one.replace)])

    @cached_property
    def needs_seen(self) -> bool:
        return self.until in ("repeat", "all") or self.record == "different"

    def after(self, so_far: SoFar, result: str) -> SoFar:
        toward_end, seen, recorded = so_far
        match self.until:
            case "result":
                toward_end += result == self.wait_for
            case "total":
                toward_end += int(result)
            case "repeat":
                toward_end += result in seen
        if self.needs_seen and result not in seen:
            seen |= {result}
        return SoFar(toward_end, seen, self._recorded(recorded, result))

    def _recorded(self, before: int | None, result: str) -> int | None:
        match self.record:
            case "count":
                return (before or 0) + (result == self.count)
            case "total":
                return (before or 0) + int(result)
            case "highest" | "lowest":
                best = max if self.record == "highest" else min
                return int(result) if before is None else best(before, int(result))
        return None

    def is_over(self, so_far: SoFar, draws: int) -> bool:
        match self.until:
            case "draws":
                return draws >= self.number
            case "all":
                return len(so_far.seen) == len(self.possible)
            case "repeat":
                return so_far.toward_end > 0
        return so_far.toward_end >= self.number

    def value(self, so_far: SoFar, draws: int) -> int:
        match self.record:
            case "draws":
                return draws
            case "different":
                return len(so_far.seen)
        return so_far.recorded or 0
