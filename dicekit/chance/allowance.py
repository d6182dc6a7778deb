"""Limits on the work of an answer, so that a huge question is refused and never hangs."""

from dataclasses import dataclass

MOST_DIGITS = 4_000  # Python refuses to print a number of more than 4,300
MOST_BITS = MOST_DIGITS * 332 // 100


@dataclass
class Allowance:
    """Work is counted, not timed, so the same question is refused on every machine."""

    left: float
    refusal: str

    def spend(self, work: float) -> None:
        self.left -= work
        if self.left < 0:
            raise ValueError(self.refusal)
