"""Rounds against Pat, who always keeps just the highest die. The learner taps the dice to keep."""

from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from random import Random
from typing import ClassVar

from dicekit import boston
from dicekit.boston.rules import TRADITIONAL, kept_die
from dicekit.boston.turns import DICE, FACES, rolled_kept, rolled_score
from dicekit.course.is_there_a_strategy.prices import KEEP_ANY, Decision, Dice, highest_first
from dicekit.language import tr
from dicekit.teaching.work import Work

WON, TIED, LOST = RESULTS = (tr("Won"), tr("Tied"), tr("Lost"))
BY_INSTINCT = 4
WITH_THE_COACH = 6  # enough that over 9 learners in 10 lose a round with best play
MOST_ROUNDS = 60


def result_of(lead: int) -> str:
    return WON if lead > 0 else LOST if lead < 0 else TIED


@cache
def chances_against_pat() -> dict[str, float]:
    """As floats, since the fractions are too long to read in a chart's table."""
    results = (boston.score_distribution(KEEP_ANY) - boston.score_distribution()).map(result_of)
    return {one: float(results[one]) for one in RESULTS}


def best_play_against_pat(luck: Random) -> str:
    kept: list[int] = []
    while len(kept) < DICE:
        kept += boston.best_keep(luck.choices(FACES, k=DICE - len(kept)), KEEP_ANY)
    return result_of(sum(kept) - rolled_score(luck))


@dataclass
class Round:
    """For each roll, `keeps` has the faces kept, and `first_picks` those that were tried first."""

    rolls: list[list[int]] = field(default_factory=list)
    keeps: list[list[int]] = field(default_factory=list)
    first_picks: list[list[int]] = field(default_factory=list)
    pat: list[int] = field(default_factory=list)

    @property
    def kept(self) -> list[int]:
        return [face for keep in self.keeps for face in keep]

    @property
    def is_over(self) -> bool:
        return len(self.kept) == DICE

    @property
    def result(self) -> str:
        return result_of(sum(self.kept) - sum(self.pat))

    @property
    def decisions(self) -> list[Decision]:
        """The first pick from each roll. The last die has none, since it must be kept."""
        pairs = zip(self.rolls, self.first_picks, strict=False)
        return [Decision(highest_first(roll), tuple(pick)) for roll, pick in pairs]


@dataclass
class Table(Work):
    """Keep any, with no advice. `picked` has places in the roll, and `refused` has faces."""

    goal: ClassVar[int] = BY_INSTINCT
    most: ClassVar[int] = BY_INSTINCT

    rounds: list[Round] = field(default_factory=list)
    picked: list[int] = field(default_factory=list)
    refused: list[int] = field(default_factory=list)

    @property
    def finished(self) -> list[Round]:
        return [one for one in self.rounds if one.is_over]

    @property
    def is_choosing(self) -> bool:
        return len(self.finished) < len(self.rounds)

    @property
    def can_start(self) -> bool:
        return not self.is_choosing and len(self.rounds) < self.most

    @property
    def has_met_the_goal(self) -> bool:
        return len(self.finished) >= self.goal

    @property
    def results(self) -> list[str]:
        return [one.result for one in self.finished]

    @property
    def decisions(self) -> list[Decision]:
        return [decision for one in self.rounds for decision in one.decisions]

    @property
    def given_away(self) -> Fraction:
        """What the first picks cost in all."""
        return sum((one.cost for one in self.decisions), Fraction())

    def allows(self, roll: list[int], faces: Dice) -> bool:
        return True

    def start(self) -> None:
        if self.can_start:
            self.rounds.append(Round())
            self._roll_the_rest()

    def pick(self, place: int) -> None:
        if self.is_choosing and place in range(len(self.rounds[-1].rolls[-1])):
            self.picked = sorted({*self.picked} ^ {place})

    def keep(self) -> None:
        if not self.is_choosing:
            return
        if not self.picked:
            raise ValueError(tr("You must keep at least one die. Tap it first."))
        now = self.rounds[-1]
        faces = highest_first([now.rolls[-1][place] for place in self.picked])
        if not self.refused:
            now.first_picks.append([*faces])
        self.picked, self.refused = [], [] if self.allows(now.rolls[-1], faces) else [*faces]
        if not self.refused:
            now.keeps.append([*faces])
            self._roll_the_rest()

    def _roll_the_rest(self) -> None:
        now, luck = self.rounds[-1], self.next_luck()
        if left := DICE - len(now.kept):
            now.rolls.append(luck.choices(FACES, k=left))
        if left == 1:
            now.keeps.append([*now.rolls[-1]])
        if now.is_over:
            now.pat = [*rolled_kept(luck)]


@dataclass
class PlainTable(Table):
    """One round by the plain rules, and then the learner says how many real choices it had."""

    goal: ClassVar[int] = 1
    most: ClassVar[int] = 1

    choices: int | None = None

    def allows(self, roll: list[int], faces: Dice) -> bool:
        return faces == (kept_die(TRADITIONAL, roll),)

    def count(self, choices: int) -> None:
        if self.has_met_the_goal and self.choices != 0:
            self.choices = choices


@dataclass
class CoachedTable(Table):
    """The coach sends back every keep but the best, so each round shows what best play can do."""

    goal: ClassVar[int] = WITH_THE_COACH
    most: ClassVar[int] = MOST_ROUNDS

    reviewed: int | None = None  # which of the decisions by instinct is on show

    def allows(self, roll: list[int], faces: Dice) -> bool:
        return not Decision(highest_first(roll), faces).cost

    @property
    def latest(self) -> Decision | None:
        """The keep that the coach has just priced, if this round has had one."""
        if not (self.rounds and (now := self.rounds[-1]).first_picks):
            return None
        at = len(now.first_picks) - 1
        return Decision(highest_first(now.rolls[at]), tuple(self.refused or now.keeps[at]))
