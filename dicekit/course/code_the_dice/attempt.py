"""What is saved of one exercise."""

from dataclasses import dataclass

from dicekit.teaching.work import Work

LONGEST_CODE = 4_000


@dataclass
class Attempt(Work):
    """`code` is the last that passed. It is kept for the learner to read, and is never run."""

    tries: int = 0
    hints: int = 0
    sees_solution: bool = False
    passed: bool = False
    code: str = ""

    @property
    def rank(self) -> int:
        return int(self.passed)

    def record(self, code: str, *, passed: bool) -> None:
        self.tries += 1
        if passed:
            self.passed, self.code = True, code.strip()[:LONGEST_CODE]

    def help(self, hints: int) -> None:
        """Show the next of so many hints. After them and a try comes the solution."""
        if self.hints < hints:
            self.hints += 1
        elif self.tries:
            self.sees_solution = True
