"""What is kept of a learner's answers, predictions, explanations and experiments."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from dicekit.language import in_english, tr
from dicekit.teaching.ids import found_id, id_of
from dicekit.teaching.judging import Verdict
from dicekit.teaching.progress import now
from dicekit.teaching.questions import BETWEEN_TARGETS, Choice, Marked, Picking, Tap
from dicekit.teaching.readings import LONGEST
from dicekit.teaching.work import Work

LONGEST_EXPLANATION = 2_000
MOST_TRIES = 10  # that are kept for the teacher to see
_A_DIE = re.compile(r"die ([0-9]{1,4}), showing ")


@dataclass
class Try:
    """`picked` has the ids of what was picked. `given` is then only a record, for the report.

    `form` says which form of a `Revised` question was tried, from 0. `seed` gave its numbers, and
    `hints` is how many had been used by then.
    """

    given: str
    right: bool
    mistake: str = ""
    picked: list[str] = field(default_factory=list)
    form: int = 0
    seed: int | None = None
    hints: int = 0
    at: int = field(default=0, compare=False)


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
    tries: list[Try] = field(default_factory=list)

    @property
    def history(self) -> list[Try]:
        """The first try and the latest ones. Format 1 of progress has only the first and last."""
        known = [*filter(None, [self.first]), *(self.tries or filter(None, [self.last]))]
        is_repeated = len(known) > 1 and known[0] == known[1] and known[0].at == known[1].at
        return known[1:] if is_repeated else known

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

    def give(
        self,
        question: Marked,
        given: str,
        picked: Sequence[str] = (),
        *,
        only_try: bool = False,
        form: int = 0,
    ) -> Verdict:
        verdict = question.check(given)
        if verdict.counts and not self.is_over:
            kept = given.strip()[:LONGEST] if question.kind == "Number" else given
            if isinstance(question, Picking) and picked:  # A file is the same in any language.
                words = (one for id_, one in question.labels.items() if id_ in picked)
                kept = BETWEEN_TARGETS.join(map(in_english, words))
            mistake = id_of(in_english(verdict.mistake))
            self.last = Try(kept, verdict.right, mistake, [*picked], form)
            self.last.seed, self.last.hints, self.last.at = self.seed, self.hints_used, now()
            self.tries = [*self.tries[1 - MOST_TRIES :], self.last]
            self.first = self.first or self.last
            if mistake and mistake not in map(id_of, self.mistakes):
                self.mistakes.append(mistake)
            self.sees_solution = only_try and not verdict.right
            self.is_done |= self.is_over
        return verdict

    def find_ids(self, question: Marked) -> None:
        """Give ids to the picks on show, where format 1 of progress has only their English."""
        last = self.last
        if isinstance(question, Tap):
            self.tapped = _targets_named(self.tapped, question)
            if last and not last.picked:
                names = last.given.split(BETWEEN_TARGETS) if question.every else [last.given]
                last.picked = _targets_named(names, question)
        elif isinstance(question, Choice) and last and not last.picked:
            last.picked = _option_tried(last, question)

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


def _targets_named(names: Sequence[str], question: Tap) -> list[str]:
    """Of the names in format 1, only these three kinds are not ids. They must never be reworded."""
    ids = [*question.labels]
    known = {"Start": "0", "Home": ids[-1]}
    known |= {name: str(int(die[1]) - 1) for name in names if (die := _A_DIE.match(name))}
    meant = {name if name in ids else known.get(name) for name in names}
    return [id_ for id_ in ids if id_ in meant]


def _option_tried(tried: Try, question: Choice) -> list[str]:
    """An option that has since been reworded is known by the mark or the mistake that it got."""
    if id_ := found_id(tried.given, question.labels):
        return [id_]
    if same := [id_ for id_, words in question.labels.items() if in_english(words) == tried.given]:
        return same
    made = [in_english(one.value) for one in question.mistakes if one.id == id_of(tried.mistake)]
    return question.right_ids if tried.right else made if len(made) == 1 else []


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
                tr(
                    "That is too long to keep. Use {most} letters at most.",
                    most=LONGEST_EXPLANATION,
                )
            )
        self.words = words

    def hand_in(self) -> None:
        if not self.words.strip():
            raise ValueError(tr("Write a sentence or two first."))
        self.is_done = True


@dataclass
class Tally(Work):
    """How often each outcome of an experiment came, in the experiment's order."""

    counts: list[int] = field(default_factory=list)
