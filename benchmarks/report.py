"""Printing a benchmark's figures beside their targets."""

from dataclasses import dataclass


@dataclass
class Report:
    missed: int = 0

    def at_least(self, what: str, value: float, target: float) -> None:
        self._line(what, value, f"at least {target:,}", value >= target)

    def at_most(self, what: str, value: float, target: float) -> None:
        self._line(what, value, f"at most {target:,}", value <= target)

    def _line(self, what: str, value: float, target: str, is_met: bool) -> None:
        self.missed += not is_met
        print(f"{what:58}{value:10,.2f}  {target}{'' if is_met else '  MISSED'}", flush=True)
