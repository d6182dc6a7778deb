"""Running a learner's code, so that a loop which never ends can be stopped.

This protects a learner from a slip. It is no sandbox: the code runs in their own notebook.
"""

import ast
import time
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from io import StringIO
from types import CodeType

MOST_LAPS, MOST_SECONDS, MOST_PRINTED = 2_000_000, 30, 2_000
LAP = "__lap__"  # what each of the learner's loops calls every time round


class Endless(BaseException):
    """It is no Exception, so a learner's own `except Exception` lets it through."""


class Printed(StringIO):
    """Keeps only the start of what is printed, since a runaway loop would freeze the page."""

    def write(self, text: str) -> int:
        if (room := MOST_PRINTED - self.tell()) > 0:
            super().write(text if len(text) < room else f"{text[:room]}…\n")
        return len(text)


class Guard:
    """Counts the laps of the learner's loops, but only while it is watching."""

    def __init__(self) -> None:
        self._laps: int | None = None
        self._deadline = 0.0

    def __call__(self) -> bool:
        if self._laps is not None:
            # The clock starts at the first lap, since an import may have had to fetch a package.
            self._deadline = self._deadline or time.monotonic() + MOST_SECONDS
            self._laps += 1
            if self._laps > MOST_LAPS or time.monotonic() > self._deadline:
                raise Endless
        return True

    @contextmanager
    def watching(self, printed: Printed) -> Iterator[None]:
        self._laps, self._deadline = 0, 0.0
        try:
            with redirect_stdout(printed):
                yield
        finally:
            self._laps = None


def guarded(code: str, file: str) -> CodeType:
    """Compile the code with a call to the guard in every loop."""
    tree = ast.parse(code, file)
    for node in list(ast.walk(tree)):
        lap = ast.Call(ast.Name(LAP, ast.Load()), [], [])
        if isinstance(node, ast.For | ast.While):
            node.body.insert(0, ast.Expr(lap))
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, lap)
    return compile(ast.fix_missing_locations(tree), file, "exec")
