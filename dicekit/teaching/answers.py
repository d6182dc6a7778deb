"""What is kept of a learner's answers, predictions, explanations and experiments."""

from dataclasses import dataclass, field

from dicekit.teaching.ids import id_of
from dicekit.teaching.judging import Verdict
from dicekit.teaching.questions import Marked
from dicekit.teaching.readings import LONGEST
from dicekit.teaching.work import Work

LONGEST_EXPLANATION = 2_000


@dataclass
class Try:
    given: str
    right: bool
    mistake: str = ""


@dataclass
class Answer(Work):
    """`seed` gives the numbers on show. The fields from `first` on outlast new numbers.

    In a teacher's own lesson, `asked` is the digest of the question that was on show.
    """

    asked: str = ""
    last: Try | None = None
    tapped: list[str] = field(default_factory=list)
    hints: int = 0
    sees_solution: bool = False
    first: Try | None = None
    hints_used: int = 0
    mistakes: list[str] = field(default_factory=list)
    is_done: bool = False

    @property
    def rank(self) -> int:
        return self.is_done + bool(self.first)

    @property
    def is_right(self) -> bool:
        return bool(self.last and self.last.right)

    @property
    def is_over(self) -> bool:
        return self.is_right or self.sees_solution

    @property
    def is_from_a_code(self) -> bool:
        """A resume code says that it was done, but not what was given."""
        return self.sees_solution and not self.last

    def give(self, question: Marked, given: str, *, only_try: bool = False) -> Verdict:
        verdict = question.check(given)
        if verdict.counts and not self.is_over:
            kept = given.strip()[:LONGEST] if question.kind == "Number" else given
            self.last = Try(kept, verdict.right, mistake := id_of(str(verdict.mistake)))
            self.first = self.first or self.last
            if mistake and mistake not in map(id_of, self.mistakes):
                self.mistakes.append(mistake)
            self.sees_solution = only_try and not verdict.right
            self.is_done |= self.is_over
        return verdict

    def help(self, question: Marked) -> None:
        """The next hint. After the last comes the solution, but only for one who has tried."""
        if self.is_over:
            return
        if self.hints < len(question.hints):
            self.hints += 1
            self.hints_used += 1
        elif self.last:
            self.sees_solution = self.is_done = True

    def draw_again(self) -> None:
        self.seed = self.next_luck().getrandbits(48)
        self.clear()

    def clear(self) -> None:
        """Forget what was done with the numbers on show."""
        self.last, self.tapped, self.hints, self.sees_solution = None, [], 0, False
        self.asked = ""


@dataclass
class Predicted(Work):
    option: str = ""
    has_looked_back: bool = False

    @property
    def rank(self) -> int:
        return bool(self.option)


@dataclass
class Explained(Work):
    words: str = ""
    is_done: bool = False

    @property
    def rank(self) -> int:
        return self.is_done

    def write(self, words: str) -> None:
        if len(words) > LONGEST_EXPLANATION:
            raise ValueError(
                f"That is too long to keep. Use {LONGEST_EXPLANATION:,} letters at most."
            )
        self.words = words

    def hand_in(self) -> None:
        if not self.words.strip():
            raise ValueError("Write a sentence or two first.")
        self.is_done = True


@dataclass
class Tally(Work):
    """How often each outcome of an experiment came, in the experiment's order."""

    counts: list[int] = field(default_factory=list)
