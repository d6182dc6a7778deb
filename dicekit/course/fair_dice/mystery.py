"""Mystery dice. The learner rolls until they are sure, and is judged on evidence as well as luck.

A verdict is the face that the die favours, or FAIR.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from math import exp, log
from random import Random

from dicekit import Die
from dicekit.boston.turns import D6
from dicekit.course.fair_dice.lab import HANDFUL, added, counts_of
from dicekit.language import tr
from dicekit.teaching.work import Work

FAIR = 0
VERDICTS = (FAIR, *D6.faces)
# A die is its faces, each listed as often as its weight: (the favourite's, each other's).
WEIGHTS = {"fair": (1, 1), "heavy": (5, 1), "sly": (5, 3)}
BATCHES = (1, HANDFUL, 100)
MOST_ROLLS = 2_000
SURE = 0.9
LEAST_DOUBT = 1e-9
CASES_KEPT = 6


def loaded(kind: str, favourite: int) -> Die:
    more, usual = WEIGHTS[kind]
    return Die([face for face in D6.faces for _ in range(more if face == favourite else usual)])


def support(counts: Sequence[int], verdict: int) -> float:
    """How often a verdict is right, among all the mystery dice that would roll these counts."""
    logs = [
        (
            FAIR if kind == "fair" else face,
            sum(n * log(p) for n, p in zip(counts, die.distribution.values(), strict=True)),
        )
        for kind in WEIGHTS
        for face in D6.faces
        for die in [loaded(kind, face)]
    ]
    top = max(value for _, value in logs)
    weights = [(truth, exp(value - top)) for truth, value in logs]
    return sum(w for truth, w in weights if truth == verdict) / sum(w for _, w in weights)


def is_evidence(support: float) -> bool:
    return round(support, 2) >= SURE  # as the learner sees it, in whole percent


@dataclass
class Closed:
    number: int
    rolls: int
    verdict: int
    truth: int
    support: float

    @property
    def is_right(self) -> bool:
        return self.verdict == self.truth

    @property
    def had_evidence(self) -> bool:
        return is_evidence(self.support)

    @property
    def sureness(self) -> float:
        """The support, which a float can round to 0 or 1 though any die can give any rolls."""
        return min(max(self.support, LEAST_DOUBT), 1 - LEAST_DOUBT)

    @property
    def result(self) -> str:
        if self.is_right:
            return tr("Solved") if self.had_evidence else tr("Lucky guess")
        return tr("Unlucky") if self.had_evidence else tr("Fooled")


@dataclass
class Mystery(Work):
    case: int = 1
    counts: list[int] = field(default_factory=list)
    tray: list[int] = field(default_factory=list)
    casebook: list[Closed] = field(default_factory=list)
    solved: int = 0
    latest: int = 0

    @property
    def secret(self) -> tuple[str, int]:
        """Each run of three cases has one die of each kind, so everyone meets them all."""
        run, place = divmod(self.case - 1, len(WEIGHTS))
        luck = Random(f"{self.seed}:run {run}")
        kind = luck.sample(list(WEIGHTS), len(WEIGHTS))[place]
        favourite = luck.choices(D6.faces, k=len(WEIGHTS))[place]
        return kind, FAIR if kind == "fair" else favourite

    @property
    def favourites_chance(self) -> Fraction:
        return max(loaded(*self.secret).distribution.values())

    @property
    def rolls(self) -> int:
        return sum(self.counts)

    @property
    def closed(self) -> Closed | None:
        return next((one for one in self.casebook if one.number == self.case), None)

    @property
    def has_rolls_enough(self) -> bool:
        """Whether the rolls are evidence for some verdict, which need not be the learner's."""
        return any(is_evidence(support(self.counts, one)) for one in VERDICTS)

    def roll(self, times: int) -> None:
        if self.closed or times not in BATCHES:
            return
        if self.rolls + times > MOST_ROLLS:
            raise ValueError(
                tr("A case allows {most} rolls at most. Give your verdict.", most=MOST_ROLLS)
            )
        rolls = self.next_luck().choices(loaded(*self.secret).faces, k=times)
        self.counts, self.tray = added(self.counts, counts_of(D6, rolls)), rolls[:HANDFUL]
        self.latest = times

    def decide(self, verdict: int) -> None:
        if self.closed or verdict not in VERDICTS:
            return
        if not self.rolls:
            raise ValueError(tr("A detective needs evidence. Roll the die first."))
        case = Closed(self.case, self.rolls, verdict, self.secret[1], support(self.counts, verdict))
        self.casebook = [*self.casebook, case][-CASES_KEPT:]
        self.solved += case.is_right and case.had_evidence

    def next_case(self) -> None:
        if self.closed:
            self.case, self.counts, self.tray, self.latest = self.case + 1, [], [], 0
