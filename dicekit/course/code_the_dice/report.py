"""What a check tells the learner."""

import reprlib
from collections.abc import Sequence
from dataclasses import dataclass

from dicekit.plots.drawing import Drawing

_short = reprlib.Repr()
_short.maxlist = 8


@dataclass(frozen=True)
class Report:
    """`said` has code between backticks. `line` is the learner's line that it is about."""

    said: str
    passed: bool = False
    line: str = ""
    dice: Sequence[int] = ()
    chart: Drawing | None = None
    trials: Sequence[tuple[str, str]] = ()  # each call that was tried, and what it gave


class Wrong(Exception):
    """A check has found a fault in the learner's code."""

    def __init__(self, said: str, *, line: str = "", chart: Drawing | None = None) -> None:
        super().__init__(said)
        self.report = Report(said, line=line, chart=chart)


def brief(value: object) -> str:
    """A value as Python writes it, cut short if it is long."""
    return _short.repr(value)


def call_text(name: str, *given: object) -> str:
    return f"{name}({', '.join(map(brief, given))})"
