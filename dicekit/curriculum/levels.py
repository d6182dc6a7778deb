"""A learner's level in one skill: what moves it, and which question comes next."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from random import Random

from dicekit.curriculum.editions import look_of
from dicekit.curriculum.skill import HARDER, Skill
from dicekit.teaching.questions import Marked
from dicekit.teaching.work import Work

SKILL_PART = "skill-"  # starts the name that a skill's standing is saved under
# Each level up to READY is won on one form of question. Only a review gives the last.
READY, MASTERED = HARDER + 1, HARDER + 2
IN_A_ROW = 2  # right first tries win a level, wrong ones lose one, and this many end a mistake
LATER = 12 * 60 * 60 * 1000  # ms. A review must wait for another day's lesson.
DRAWS, RECENT = 30, 6
MOST_TRIED = 10**6


@dataclass
class Standing(Work):
    """`run` counts right first tries in a row, or wrong ones if it is negative.

    `owed` has each mistake that keeps coming back, with how often it has yet to be avoided.
    `recent` has the digests of the latest questions, and `ready_at` is when READY was won.
    """

    level: int = 0
    run: int = 0
    tried: int = 0
    owed: dict[str, int] = field(default_factory=dict)
    recent: list[str] = field(default_factory=list)
    ready_at: int = 0

    def __post_init__(self) -> None:
        self.level = min(max(self.level, 0), MASTERED)

    @property
    def rank(self) -> int:
        """Many tries on another device, or as a Guest, must not take a level away."""
        return self.level * MOST_TRIED + min(max(self.tried, 0), MOST_TRIED - 1)

    @property
    def form(self) -> int:
        return min(self.level, HARDER)

    def is_due(self, now: int) -> bool:
        """Whether a review could now make it mastered."""
        return self.level == READY and not self.owed and now - self.ready_at >= LATER

    def next_question(self, skill: Skill, form: int | None = None) -> tuple[int, int]:
        """The form and seed. It stays the same until one is tried, so none can be skipped.

        Best is a question that has not been seen lately, in which an owed mistake can be made.
        """
        forms = range(self.form, -1, -1) if form is None else [form]
        searches: list[tuple[int, Collection[str]]] = [(one, self.owed) for one in forms]
        for one, mistakes in [*searches, (forms[0], ())]:
            for seed in self._seeds_with(skill, one, mistakes):
                return one, seed
        return forms[0], self.seed + self.tried

    def _seeds_with(self, skill: Skill, form: int, mistakes: Collection[str]) -> Iterator[int]:
        luck = Random(f"{self.seed}:{self.tried}")
        for seed in (luck.getrandbits(48) for _ in range(DRAWS)):
            question = skill.question(form, seed)
            is_fresh = look_of(question) not in self.recent
            if is_fresh and (not mistakes or _traps(question).intersection(mistakes)):
                yield seed

    def owe(self, mistake: str) -> None:
        if mistake:
            self.owed[mistake] = IN_A_ROW

    def meet(self, question: Marked) -> None:
        self.tried += 1
        self.recent = [*self.recent[1 - RECENT :], look_of(question)]

    def succeed(self, question: Marked, form: int, now: int) -> None:
        """A right first try with no hint. On an easier form it only helps to end a mistake."""
        left = {id_: due - (id_ in _traps(question)) for id_, due in self.owed.items()}
        self.owed = {id_: due for id_, due in left.items() if due > 0}
        self.run = max(self.run, 0) + (form >= self.form)
        if self.run >= IN_A_ROW and self.level < READY:
            self.level, self.run, self.ready_at = self.level + 1, 0, now

    def take_hint(self) -> None:
        self.run = min(self.run, 0)

    def miss(self, now: int) -> None:
        """A wrong first try."""
        self.run = min(self.run, 0) - 1
        if self.run <= -IN_A_ROW:
            self.level, self.run, self.ready_at = max(self.level - 1, 0), 0, now

    def fail_review(self) -> None:
        """It has not stuck, so the hardest form has to be won again."""
        self.level, self.run = min(self.level, HARDER), 0

    def pass_review(self, now: int) -> None:
        if self.is_due(now):
            self.level = MASTERED


def _traps(question: Marked) -> set[str]:
    return {mistake.id for mistake in question.mistakes}
